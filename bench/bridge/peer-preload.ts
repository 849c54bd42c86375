import { getGlobal } from '@electron/remote/renderer/index.js';
import { contextBridge, ipcRenderer } from 'electron';

const remoteEcho: (value: unknown) => unknown = getGlobal('echo');

contextBridge.exposeInMainWorld('echoes', {
  invoke: (value: unknown) => ipcRenderer.invoke('echo', value),
  remote: async (value: unknown) => remoteEcho(value),
});
window.addEventListener('message', ({ ports }) => ipcRenderer.postMessage('port', null, [...ports]), { once: true });
