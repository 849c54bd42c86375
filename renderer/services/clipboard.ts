import type { ClipboardContent } from '../../shared/methods/clipboard.ts';
import { hostTask, type ServiceTask } from '../runtime/service-task.ts';

/** The system clipboard. */
export interface ClipboardServices {
  readonly clipboard: {
    /** Empty if the clipboard holds no text. */
    readText(): ServiceTask<string>;
    /** As another app wrote it: it is not sanitized. */
    readHtml(): ServiceTask<string | undefined>;
    /** As a PNG file. */
    readImage(): ServiceTask<Uint8Array | undefined>;
    writeText(text: string): ServiceTask<void>;
    /** Replaces what the clipboard holds with all the given forms at once. */
    write(content: ClipboardContent): ServiceTask<void>;
    clear(): ServiceTask<void>;
  };
}

export const clipboardServices: ClipboardServices = {
  clipboard: {
    readText: () => hostTask('clipboard.readText', undefined),
    readHtml: () => hostTask('clipboard.readHtml', undefined),
    readImage: () => hostTask('clipboard.readImage', undefined),
    writeText: (text) => hostTask('clipboard.writeText', text),
    write: (content) => hostTask('clipboard.write', content),
    clear: () => hostTask('clipboard.clear', undefined),
  },
};
