import { ipcRenderer } from 'electron';
import { CONNECT, DISPOSE } from '../shared/protocol.ts';
import { grantDroppedFiles } from './file-drop.ts';

// The page makes a MessageChannel and sends one end here. Nothing is exposed to it, so the port is all that it has.
window.addEventListener('message', function connect({ source, data, ports: [port] }) {
  if (source !== window || data !== CONNECT || !port) return;
  // Only the first counts, which is sent before the app's programs run.
  window.removeEventListener('message', connect);
  ipcRenderer.postMessage(CONNECT, null, [port]);
});

ipcRenderer.on(DISPOSE, () => window.postMessage(DISPOSE, '/'));

grantDroppedFiles();
