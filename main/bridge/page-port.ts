import type { WebContents } from 'electron';
import { CONNECT, type Port } from '../../shared/protocol.ts';

/**
 * Calls back with the port that the top frame of `contents` sends each time it loads. A page gets one port: with a
 * second, it could drop the calls of the first, a question about closing included, and start its limits afresh.
 */
export function onPagePort(contents: WebContents, connected: (port: Port) => void): void {
  let isExpected = true;
  contents.on('did-start-navigation', ({ isMainFrame, isSameDocument }) => {
    isExpected ||= isMainFrame && !isSameDocument;
  });
  contents.ipc.on(CONNECT, ({ ports, senderFrame }) => {
    const port = isExpected && senderFrame === contents.mainFrame ? ports[0] : undefined;
    for (const other of ports) if (other !== port) other.close();
    if (!port) return;
    isExpected = false;
    connected({
      post: (batch) => port.postMessage(batch),
      listen(receive) {
        port.on('message', (event) => {
          for (const attached of event.ports) attached.close();
          receive(event.data);
        });
        port.start();
      },
      close: () => port.close(),
    });
  });
}
