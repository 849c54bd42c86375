/** A message queues behind those that are waiting, and is not held back for 4 ms as a nested timer is. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      // This also keeps the sender from being collected, which would close the channel before its time.
      port2.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}
