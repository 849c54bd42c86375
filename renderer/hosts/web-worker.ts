import { portOf } from '../../shared/protocol.ts';
import { spawnedWorker, type TypedWorker } from '../runtime/worker.ts';

type AnyWorker = TypedWorker<Record<string, never>>;

/** What the build puts in place of a `*.worker.ts` module in a page. */
export function connectWorker(create: () => Worker): AnyWorker {
  return spawnedWorker((crashed) => {
    const worker = create();
    worker.addEventListener('error', (event) => crashed(event.message || 'its script did not load'));
    return portOf(worker, () => worker.terminate());
  });
}

/** What the build runs in the worker's thread. */
export function serveWorker(worker: AnyWorker): void {
  worker.serve?.(portOf(self, () => self.close()));
}
