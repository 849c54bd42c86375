import type { FileDragInput } from '../../shared/input.ts';
import { FILE_DROP } from '../../shared/protocol.ts';

type DropMessage = Omit<Extract<FileDragInput, { type: 'file-drop' }>, 'type'> & { readonly type: string };

/** Turns a drag of files into runtime input. The drop itself comes from the preload script, as grants. */
export function listenForFileDrags(send: (event: FileDragInput) => boolean): void {
  const over = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = send({ type: 'file-drag', x: event.clientX, y: event.clientY }) ? 'copy' : 'none';
  };
  window.addEventListener('dragenter', over);
  window.addEventListener('dragover', over);
  // Moving from one element to the next is also a `dragleave`.
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? send({ type: 'file-drag-leave' }));
  window.addEventListener('message', ({ source, data }: MessageEvent<DropMessage | undefined>) => {
    if (source === window && data?.type === FILE_DROP) send({ ...data, type: 'file-drop' });
  });
}
