import { connectWorker } from '../web-worker.ts';

/** The workers that this page has started, by the URL of their script. */
const started = new Map<string, Worker>();

/** What `casement dev` puts in place of a `*.worker.ts` module. */
export function hotWorker(url: string): ReturnType<typeof connectWorker> {
  return connectWorker(() => {
    const worker = new Worker(url, { type: 'module' });
    started.set(url, worker);
    return worker;
  });
}

/** Stops the workers whose scripts are not among these, and says whether there were any. */
export function stopEditedWorkers(assets: readonly string[]): boolean {
  const edited = [...started].filter(([url]) => !assets.includes(url));
  for (const [url, worker] of edited) {
    started.delete(url);
    // To the window it is a crash, which ends the worker's thread and fails its tasks.
    worker.dispatchEvent(new ErrorEvent('error', { message: 'its code was edited' }));
  }
  return edited.length > 0;
}
