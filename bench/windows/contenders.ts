import { execFile } from 'node:child_process';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import * as z from 'zod';
import type { Electron } from '../harness/benchmark.ts';
import { OUT, PEERS_APP, RECORDS_APP, SCREENSHOTS } from '../harness/folders.ts';
import { RECORD_WINDOW } from '../records/content.ts';
import { type Measurement, RESULT_PREFIX } from './protocol.ts';

const TIMEOUT_MS = 120_000;

const peer = (page: string): string[] => [
  PEERS_APP,
  `--page=${pathToFileURL(join(PEERS_APP, page)).href}`,
  `--size=${RECORD_WINDOW.width}x${RECORD_WINDOW.height}`,
];

const ARGUMENTS = {
  casement: [RECORDS_APP],
  'casement-no-spare': [RECORDS_APP, '--no-spare'],
  empty: [...peer('empty.html'), '--empty'],
  plain: peer('record-plain.html'),
  react: peer('record-react.html'),
} as const;

export type Contender = keyof typeof ARGUMENTS;

const profileOf = (contender: Contender): string => join(OUT, 'profiles', contender);

/** Makes the contender's next launch its first. */
export function forgetProfile(contender: Contender): Promise<void> {
  return rm(profileOf(contender), { recursive: true, force: true });
}

/** Launches a contender, with no debugger attached, and gives the figures that it measured. */
export async function measure(electron: Electron, contender: Contender, measurement: Measurement): Promise<number[]> {
  await mkdir(SCREENSHOTS, { recursive: true });
  const args = [
    ...ARGUMENTS[contender],
    ...electron.switches,
    '--force-device-scale-factor=1',
    '--disable-renderer-accessibility',
    `--user-data-dir=${profileOf(contender)}`,
    `--screenshot=${join(SCREENSHOTS, `${measurement}-${contender}.png`)}`,
    `--measure=${measurement}`,
    `--launched=${Date.now()}`,
  ];
  const env = { ...electron.env, ELECTRON_RUN_AS_NODE: undefined };
  const { stdout, stderr } = await promisify(execFile)(electron.executable, args, { env, timeout: TIMEOUT_MS });
  const line = stdout.split('\n').find((each) => each.startsWith(RESULT_PREFIX));
  if (line === undefined) throw new Error(`${contender} measured nothing. Its last output:\n${stderr.slice(-1500)}`);
  return z.array(z.number()).parse(JSON.parse(line.slice(RESULT_PREFIX.length)));
}
