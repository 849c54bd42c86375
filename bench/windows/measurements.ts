import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { fieldsOf } from '../records/content.ts';
import { type Measurement, RESULT_PREFIX } from './protocol.ts';

const WARM_UP = 2;
const SAMPLES = 6;
const EXTRA_WINDOWS = 10;
/** A user opens a window now and then. This lets the last one's process end, and any spare load. */
const PAUSE_MS = 1000;

/** When the compositor first presented text or a canvas, on the system's clock. */
const FIRST_FRAME = `new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName('first-contentful-paint')) resolve(Date.now() - performance.now() + entry.startTime);
}).observe({ type: 'paint', buffered: true }))`;

/**
 * Runs in a contender's main process, whose first window shows record 0. Takes the measurement that `--measure` names,
 * prints its figures and exits.
 */
export function measureWindows(open: (number: number) => void): void {
  const option = (name: string): string => app.commandLine.getSwitchValue(name);
  let onShown: ((window: BrowserWindow) => void) | undefined;
  app.on('browser-window-created', (_, window) => window.once('show', () => onShown?.(window)));

  /** The next window to show, and the milliseconds from `start` until it had been both shown and presented. */
  const nextWindow = async (number: number, start: number): Promise<[BrowserWindow, number]> => {
    const window = await new Promise<BrowserWindow>((resolve) => (onShown = resolve));
    const shownAt = Date.now();
    // Asking sooner would take CPU from the frame that is being timed.
    await sleep(300);
    const presentedAt = Number(await window.webContents.executeJavaScript(FIRST_FRAME));
    if (presentedAt < start) throw new Error('The window had drawn something before it was asked for.');
    if (!app.commandLine.hasSwitch('empty')) await check(window, number, option('screenshot'));
    return [window, Math.max(shownAt, presentedAt) - start];
  };
  const openNext = async (number: number): Promise<[BrowserWindow, number]> => {
    await sleep(PAUSE_MS);
    const next = nextWindow(number, Date.now());
    open(number);
    return next;
  };

  const measurements: Record<Measurement, (startTime: number) => Promise<number[]>> = {
    async start(startTime) {
      // Chromium writes its code cache a moment after the page has run.
      await sleep(300);
      return [startTime];
    },
    async open() {
      const times: number[] = [];
      for (let number = 1; number <= WARM_UP + SAMPLES; number++) {
        const [window, time] = await openNext(number);
        times.push(time);
        window.close();
      }
      return times.slice(WARM_UP);
    },
    async memory() {
      const before = await restingMemory();
      for (let number = 1; number <= EXTRA_WINDOWS; number++) await openNext(number);
      return [before, ((await restingMemory()) - before) / EXTRA_WINDOWS];
    },
  };
  const measure = Object.entries(measurements).find(([name]) => name === option('measure'))?.[1];
  if (!measure) return;
  void nextWindow(0, Number(option('launched')))
    .then(async ([, time]) => console.log(RESULT_PREFIX + JSON.stringify(await measure(time))))
    .catch((error: unknown) => console.error(error))
    .finally(() => app.quit());
}

/** The proportional set size of all of the app's processes, in MiB, once it has been left alone for a while. */
async function restingMemory(): Promise<number> {
  await sleep(5 * PAUSE_MS);
  const kibibytesOf = ({ pid }: { pid: number }): number =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return app.getAppMetrics().reduce((sum, metric) => sum + kibibytesOf(metric) / 1024, 0);
}

async function check({ webContents }: BrowserWindow, number: number, screenshot: string): Promise<void> {
  const text = String(await webContents.executeJavaScript('document.body.textContent'));
  const image = await webContents.capturePage();
  writeFileSync(screenshot, image.toPNG());
  const darkBytes = image.toBitmap().reduce((count, byte) => count + Number(byte < 128), 0);
  if (!fieldsOf(number).every(({ value }) => text.includes(value)))
    throw new Error('The window lacks some of its fields.');
  if (darkBytes < 5000) throw new Error('The window is blank.');
}
