/** Lets calls that overlap share one run of `work`, so that a burst starts one process and waits out one timeout. */
export function shared<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<Value> | undefined;
  return () => (running ??= work().finally(() => (running = undefined)));
}
