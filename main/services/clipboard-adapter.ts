import type { Clipboard, ClipboardItem, NativeImage } from 'electron';

/** The clipboard as it is before Electron 44. */
export interface SynchronousClipboard {
  availableFormats(): string[];
  readHTML(): string;
  readImage(): NativeImage;
  write(data: Forms): void;
}

interface Forms {
  readonly text?: string;
  readonly html?: string;
  readonly image?: NativeImage;
}

/** The calls that differ between versions of Electron. */
export interface RichClipboard {
  readHtml(): Promise<string | undefined>;
  readImage(): Promise<Uint8Array | undefined>;
  write(forms: Forms): Promise<void>;
}

/** Electron 44 replaced the calls for each format with asynchronous ones on `ClipboardItem`s. */
export function richClipboard(
  clipboard: Clipboard | SynchronousClipboard,
  itemOf: (forms: Record<string, string | Blob>) => ClipboardItem,
): RichClipboard {
  if ('readImage' in clipboard) {
    return {
      // On macOS, `readHTML` falls back to plain text.
      readHtml: async () => (clipboard.availableFormats().includes('text/html') ? clipboard.readHTML() : undefined),
      async readImage() {
        const image = clipboard.readImage();
        return image.isEmpty() ? undefined : new Uint8Array(image.toPNG());
      },
      write: async (forms) => clipboard.write(forms),
    };
  }
  const read = async (type: 'text/html' | 'image/png'): Promise<Blob | undefined> =>
    (await clipboard.read()).find(({ types }) => types.includes(type))?.getType(type);
  return {
    readHtml: async () => (await read('text/html'))?.text(),
    async readImage() {
      const image = await read('image/png');
      return image && new Uint8Array(await image.arrayBuffer());
    },
    write: ({ text, html, image }) =>
      clipboard.write([
        itemOf({
          ...(text !== undefined && { 'text/plain': text }),
          ...(html !== undefined && { 'text/html': html }),
          ...(image && { 'image/png': new Blob([new Uint8Array(image.toPNG())], { type: 'image/png' }) }),
        }),
      ]),
  };
}
