import { type Availability, AVAILABLE, unavailable } from '../../../shared/capabilities.ts';
import { Cancelled, ServiceError } from '../../../shared/errors.ts';
import type { Caller, ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import { inBrowser, inTurn } from './browser-errors.ts';

export function probeClipboard(): Availability {
  return 'clipboard' in navigator ? AVAILABLE : unavailable('A browser gives the clipboard only to a secure site.');
}

/** The browser's clipboard. It may ask the user first, and a refusal is `denied`. */
export function webClipboard(): ServiceHandlers {
  const turn = inTurn();
  const use = <Value>({ pending }: Caller, work: (clipboard: Clipboard) => Promise<Value>): Promise<Value> =>
    turn(async () => {
      const probed = probeClipboard();
      if (!probed.available) throw new ServiceError('unavailable', probed.reason);
      if (pending.signal.aborted) throw new Cancelled();
      return inBrowser('The browser kept the clipboard from the page.', () => work(navigator.clipboard));
    });
  const read = (caller: Caller, type: string): Promise<Blob | undefined> =>
    use(caller, async (clipboard) => (await clipboard.read()).find(({ types }) => types.includes(type))?.getType(type));
  return {
    'clipboard.readText': (_, caller) => use(caller, (clipboard) => clipboard.readText()),
    'clipboard.readHtml': async (_, caller) => (await read(caller, 'text/html'))?.text(),
    async 'clipboard.readImage'(_, caller) {
      const image = await read(caller, 'image/png');
      return image && new Uint8Array(await image.arrayBuffer());
    },
    'clipboard.writeText': (text, caller) => use(caller, (clipboard) => clipboard.writeText(text)),
    'clipboard.write'({ text, html, image }, caller) {
      const forms = Object.entries({ 'text/plain': text, 'text/html': html, 'image/png': image?.slice() });
      const blobs = forms.flatMap(([type, part]) =>
        part === undefined ? [] : [[type, new Blob([part], { type })] as const],
      );
      return use(caller, (clipboard) => clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]));
    },
    'clipboard.clear': (_, caller) => use(caller, (clipboard) => clipboard.writeText('')),
  };
}
