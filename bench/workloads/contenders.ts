import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildApp } from '../../cli/build-app.ts';
import { BENCH, OUT, PEERS_APP } from '../harness/folders.ts';
import type { app } from './app.ts';
import { WINDOW } from './setup.ts';

const APP = join(OUT, 'workloads');

let built: Promise<unknown> | undefined;

/** Makes a production build of Casement's contenders, once. */
export function buildWorkloads(): Promise<unknown> {
  const manifest = { name: 'workloads', productName: 'Workloads', version: '0.0.0' };
  return (built ??= buildApp({ root: join(BENCH, 'workloads'), outDir: APP, manifest }));
}

/** Electron's arguments for one of Casement's scenes. */
export function sceneArgs(scene: keyof typeof app.scenes): string[] {
  return [APP, `--scene=${scene}`];
}

/** Electron's arguments for a peer's page. */
export function peerArgs(page: string, query = ''): string[] {
  const url = pathToFileURL(join(PEERS_APP, page)).href + query;
  return [PEERS_APP, `--page=${url}`, `--size=${WINDOW.width}x${WINDOW.height}`];
}
