import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { fieldsOf } from '../records/content.ts';

const WARM_UP = 2;
const SAMPLES = 10;
/** A user opens a window now and then. This lets the last one's process end, and any spare load. */
const PAUSE_MS = 1500;

/** When the compositor first presented text or a canvas, on the system's clock. */
const FIRST_FRAME = `new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName('first-contentful-paint')) resolve(Date.now() - performance.now() + entry.startTime);
}).observe({ type: 'paint', buffered: true }))`;

/**
 * Runs in a contender's main process. Once its first window shows, opens more one at a time, and leaves the times, or
 * why there are none, in the first window's `data-result`.
 */
export function timeOpening(open: (number: number) => void): void {
  let onShown: (window: BrowserWindow) => void;
  const nextShown = (): Promise<BrowserWindow> => new Promise((resolve) => (onShown = resolve));
  app.on('browser-window-created', (_, window) => window.once('show', () => onShown(window)));

  const sample = async (number: number): Promise<number> => {
    await sleep(PAUSE_MS);
    const start = Date.now();
    const shown = nextShown();
    open(number);
    const window = await shown;
    const shownAt = Date.now();
    // Asking sooner would take CPU from the frame that is being timed.
    await sleep(400);
    const presentedAt = Number(await window.webContents.executeJavaScript(FIRST_FRAME));
    await check(window, number, presentedAt >= start);
    window.close();
    return Math.max(shownAt, presentedAt) - start;
  };

  void nextShown().then(async ({ webContents }) => {
    const times: number[] = [];
    let error: string | undefined;
    try {
      for (let number = 1; number <= WARM_UP + SAMPLES; number++) times.push(await sample(number));
    } catch (cause) {
      error = String(cause);
    }
    const result = JSON.stringify({ times: times.slice(WARM_UP), error });
    await webContents.executeJavaScript(`document.body.dataset.result = ${JSON.stringify(result)}`);
  });
}

async function check({ webContents }: BrowserWindow, number: number, isFreshFrame: boolean): Promise<void> {
  const text = String(await webContents.executeJavaScript('document.body.textContent'));
  const image = await webContents.capturePage();
  writeFileSync(app.commandLine.getSwitchValue('screenshot'), image.toPNG());
  const darkBytes = image.toBitmap().reduce((count, byte) => count + Number(byte < 128), 0);
  if (!isFreshFrame) throw new Error('The window had drawn something before it was asked for.');
  if (!fieldsOf(number).every(({ value }) => text.includes(value)))
    throw new Error('The window lacks some of its fields.');
  if (darkBytes < 5000) throw new Error('The window is blank.');
}
