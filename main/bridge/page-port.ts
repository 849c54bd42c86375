import type { WebContents } from 'electron';
import { CONNECT, type Port } from '../../shared/protocol.ts';

/** Calls back with the port that the top frame of `contents` sends each time it loads. */
export function onPagePort(contents: WebContents, connected: (port: Port) => void): void {
  contents.ipc.on(CONNECT, ({ ports: [port], senderFrame }) => {
    if (!port || senderFrame !== contents.mainFrame) return;
    connected({
      post: (batch) => port.postMessage(batch),
      listen(receive) {
        port.on('message', (event) => receive(event.data));
        port.start();
      },
      close: () => port.close(),
    });
  });
}
