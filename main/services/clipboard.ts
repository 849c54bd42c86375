// A named import of `ClipboardItem` would fail to load before Electron 44.
import electron from 'electron';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { type RichClipboard, richClipboard } from './clipboard-adapter.ts';
import { decodePng } from './png-image.ts';

const rich = (): RichClipboard => richClipboard(electron.clipboard, (forms) => new electron.ClipboardItem(forms));

/** The system clipboard. */
export function clipboardService(): ServiceHandlers {
  return {
    'clipboard.readText': () => electron.clipboard.readText(),
    'clipboard.readHtml': () => rich().readHtml(),
    'clipboard.readImage': () => rich().readImage(),
    'clipboard.writeText': (text) => electron.clipboard.writeText(text),
    'clipboard.write': ({ text, html, image }) =>
      rich().write({
        ...(text !== undefined && { text }),
        ...(html !== undefined && { html }),
        ...(image && { image: decodePng(image) }),
      }),
    'clipboard.clear': () => electron.clipboard.clear(),
  };
}
