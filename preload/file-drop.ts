import { ipcRenderer, webUtils } from 'electron';
import { FILE_DROP } from '../shared/protocol.ts';

/** Turns the files that the user drops into grants, and posts those to the page. */
export function grantDroppedFiles(): void {
  const dropped = (event: DragEvent): void => {
    if (!event.isTrusted || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // This listener is the first, so the page never gets the Files, through which it could read without a grant.
    event.stopImmediatePropagation();
    // A File that a script made, or that is not on disk, has no path.
    const paths = [...event.dataTransfer.files].map((file) => webUtils.getPathForFile(file)).filter(Boolean);
    const post = (files: unknown): void =>
      window.postMessage({ type: FILE_DROP, x: event.clientX, y: event.clientY, files }, '/');
    ipcRenderer.invoke(FILE_DROP, paths).then(post, () => post([]));
  };
  window.addEventListener('drop', dropped, { capture: true });
}
