import { contextBridge, ipcRenderer } from 'electron';

contextBridge.exposeInMainWorld('echo', (value: unknown) => ipcRenderer.invoke('echo', value));
