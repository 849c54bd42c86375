/** Whether a fetch and a WebSocket get through to a port of this machine. */
export function reach(port: number): Promise<boolean[]> {
  const fetching = fetch(`http://127.0.0.1:${port}/`).then(
    async (response) => (await response.text()) === 'hello',
    () => false,
  );
  const opening = new Promise<boolean>((resolve) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
    socket.addEventListener('open', () => resolve(true));
    socket.addEventListener('error', () => resolve(false));
  });
  return Promise.all([fetching, opening]);
}
