import { setTimeout as delay } from 'node:timers/promises';
import { BrowserWindow, type NativeImage, type WebContents } from 'electron';
import { Cancelled, ServiceError } from '../../../shared/errors.ts';
import type { Size } from '../../../shared/geometry.ts';
import type { Caller, ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { ServiceContext } from '../context.ts';
import { Turns } from '../files/turns.ts';

type SheetKind = 'pdf' | 'dialog';

const PIXELS_PER_INCH = 96;
/** A window that is not on screen gets no animation frames, and draws on a shorter timer than this. */
const FRAME_TIMEOUT_MS = 500;
const CAPTURE_TIMEOUT_MS = 10_000;

/**
 * Prints a picture of the window from a hidden page. Printing the window's own page would lay it out again for the
 * paper, which the canvases do not follow, and would take the shadow along.
 */
export function printingService({ browserWindowOf }: ServiceContext): ServiceHandlers {
  // Each sheet is a process, so there is one of each kind at a time. An open dialog must not hold up PDFs.
  const turns = new Turns<SheetKind>();
  const withSheet = <Value>(
    kind: SheetKind,
    { window, pending: { signal } }: Caller,
    work: (sheet: WebContents, size: Size) => Promise<Value>,
  ): Promise<Value> =>
    turns.take(kind, async () => {
      const source = browserWindowOf(window);
      if (!source || signal.aborted) throw new Cancelled();
      if (source.isMinimized()) throw new ServiceError('failed', 'A minimized window cannot be printed.');
      const sheet = new BrowserWindow({ show: false, webPreferences: { sandbox: true, spellcheck: false } });
      try {
        const { width, height } = source.getContentBounds();
        const title = source.getTitle();
        const [picture] = await Promise.all([capture(source.webContents), sheet.loadURL('about:blank')]);
        await sheet.webContents.executeJavaScript(showPicture(picture, title));
        signal.throwIfAborted();
        return await work(sheet.webContents, { width, height });
      } finally {
        // Never sooner, even if the call is cancelled: Electron crashes if a page goes while its print dialog is open.
        sheet.destroy();
      }
    });

  return {
    'printing.pdf': ({ paper, landscape }, caller) =>
      withSheet('pdf', caller, async (sheet, { width, height }) => {
        const page = paper
          ? { pageSize: paper, landscape: landscape ?? width > height }
          : {
              pageSize: { width: width / PIXELS_PER_INCH, height: height / PIXELS_PER_INCH },
              margins: { top: 0, right: 0, bottom: 0, left: 0 },
            };
        return new Uint8Array(await sheet.printToPDF(page));
      }),
    'printing.print': (_, caller) => withSheet('dialog', caller, print),
  };
}

async function capture(contents: WebContents): Promise<NativeImage> {
  // The `update` that asked may also have changed what the window shows.
  const drawn = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';
  await Promise.race([contents.executeJavaScript(drawn), delay(FRAME_TIMEOUT_MS)]);
  const picture = await Promise.race([contents.capturePage(), delay(CAPTURE_TIMEOUT_MS, undefined, { ref: false })]);
  if (!picture || picture.isEmpty()) throw new ServiceError('failed', 'The window has nothing on screen to print.');
  return picture;
}

function showPicture(picture: NativeImage, title: string): string {
  return `new Promise((onload, onerror) => {
    document.title = ${JSON.stringify(title)};
    const image = Object.assign(new Image(), { onload: () => onload(), onerror, src: '${picture.toDataURL()}' });
    image.style = 'position: fixed; inset: 0; width: 100%; height: 100%; object-fit: contain; object-position: top';
    document.body.append(image);
  })`;
}

function print(sheet: WebContents, { width, height }: Size): Promise<void> {
  return new Promise((resolve, reject) => {
    sheet.print({ landscape: width > height }, (isPrinted, reason) => {
      if (isPrinted) resolve();
      else if (/cancel/i.test(reason)) reject(new Cancelled());
      else if (/no printers|enumerate/i.test(reason)) reject(new ServiceError('unavailable', 'There is no printer.'));
      else reject(new ServiceError('failed', `Printing failed: ${reason}`));
    });
  });
}
