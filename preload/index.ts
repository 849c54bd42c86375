import { ipcRenderer } from 'electron';
import { CONNECT, DISPOSE } from '../shared/protocol.ts';
import { grantDroppedFiles } from './file-drop.ts';

// The page makes a MessageChannel and sends one end here. Nothing is exposed to it, so the port is all that it has.
window.addEventListener('message', (event) => {
  if (event.source === window && event.data === CONNECT) ipcRenderer.postMessage(CONNECT, null, [...event.ports]);
});

ipcRenderer.on(DISPOSE, () => window.postMessage(DISPOSE, '/'));

grantDroppedFiles();
