import type { Plugin } from 'vite';
import { ownFile } from './own-file.ts';

const WORKER_FILE = /\.worker\.ts$/;
const HOST = JSON.stringify(ownFile('../renderer/hosts/web-worker.ts'));

/** In a page, a `*.worker.ts` module becomes a handle that starts the real one as a Web Worker. */
export function workerHandles(): Plugin {
  return replaceWorkerFiles(
    (id) => `
      import Entry from ${JSON.stringify(`${id}?worker`)};
      import { connectWorker } from ${HOST};
      export default connectWorker(() => new Entry());`,
  );
}

/** In a worker, it becomes an entry point that serves the real one. */
export function workerEntries(): Plugin {
  return replaceWorkerFiles(
    (id) => `
      import worker from ${JSON.stringify(`${id}?source`)};
      import { serveWorker } from ${HOST};
      serveWorker(worker);`,
  );
}

/** Puts other code in place of each `*.worker.ts` module. */
export function replaceWorkerFiles(code: (id: string) => string): Plugin {
  return { name: 'casement:workers', enforce: 'pre', load: { filter: { id: WORKER_FILE }, handler: code } };
}
