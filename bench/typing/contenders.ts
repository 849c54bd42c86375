import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OUT, PEERS_APP, WORKBENCH_APP } from '../harness/folders.ts';
import { prose } from './content.ts';
import { WINDOW } from './setup.ts';

export interface Contender {
  readonly name: string;
  readonly kind: 'floor' | 'peer' | 'workbench';
  /** Of its document, in bytes. */
  readonly size: number;
  readonly isOneLine?: boolean;
}

const MB = 1_000_000;

export const CONTENDERS: readonly Contender[] = [
  { name: 'floor', kind: 'floor', size: 0 },
  { name: 'codemirror', kind: 'peer', size: MB },
  { name: 'workbench', kind: 'workbench', size: MB },
  { name: 'workbench-1kb', kind: 'workbench', size: 1000 },
  { name: 'workbench-10mb', kind: 'workbench', size: 10 * MB },
  { name: 'workbench-line', kind: 'workbench', size: MB, isOneLine: true },
];

export interface Prepared {
  readonly path: string;
  readonly text: string;
  /** Electron's arguments. */
  readonly args: readonly string[];
}

/** Writes a contender's document afresh, because a run saves over it. */
export async function prepare({ kind, size, isOneLine }: Contender): Promise<Prepared> {
  const path = join(OUT, 'typing', 'note.txt');
  const text = prose(size, { isOneLine });
  await mkdir(join(OUT, 'typing'), { recursive: true });
  await writeFile(path, text);
  if (kind === 'workbench') return { path, text, args: [WORKBENCH_APP, path] };
  const url = pathToFileURL(join(PEERS_APP, kind === 'peer' ? 'codemirror.html' : 'key-floor.html'));
  url.searchParams.set('file', pathToFileURL(path).href);
  return { path, text, args: [PEERS_APP, `--page=${url.href}`, `--size=${WINDOW.width}x${WINDOW.height}`] };
}
