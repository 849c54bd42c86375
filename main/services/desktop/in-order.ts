/**
 * Runs work one piece at a time, in the order given. Showing something waits for a probe, and a later call to change
 * or remove it must not get ahead.
 */
export function inOrder(): <Value>(work: () => Value | Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** Lets calls that overlap share one run of `work`, so that a burst starts one process and waits out one timeout. */
export function shared<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<Value> | undefined;
  return () => (running ??= work().finally(() => (running = undefined)));
}
