import { contextBridge, ipcRenderer } from 'electron';
import { MAX_WEB_MESSAGE_LENGTH, WEB_MESSAGE } from '../shared/web-messages.ts';

// All that the page in a web view gets: JSON to and from the program that shows it.
contextBridge.exposeInMainWorld('casement', {
  postMessage(data: unknown): void {
    const json = JSON.stringify(data ?? null);
    if (json.length > MAX_WEB_MESSAGE_LENGTH) {
      throw new RangeError(`A message may have ${MAX_WEB_MESSAGE_LENGTH} characters of JSON.`);
    }
    ipcRenderer.send(WEB_MESSAGE, json);
  },
  onMessage(listener: (data: unknown) => void): () => void {
    // The page may have gone elsewhere while the message was on its way.
    const hear = (_: unknown, json: string, origin: string): void =>
      origin === location.origin ? listener(JSON.parse(json)) : undefined;
    ipcRenderer.on(WEB_MESSAGE, hear);
    return () => void ipcRenderer.off(WEB_MESSAGE, hear);
  },
});
