import * as z from 'zod';
import type { Point } from '../../shared/geometry.ts';
import type { Page } from './page.ts';
import { trace } from './trace.ts';

/** Frames begin as soon as they are asked for, so that no figure holds a wait of up to 17 ms for the display. */
export const UNTHROTTLED: readonly string[] = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

const latency = z.object({ event_latency: z.object({ event_type: z.string() }) });

/**
 * Chromium's own measure of each input event of a type during `work`, in milliseconds: from when the browser process
 * got it until the frame that shows its effect was presented. An event that changed nothing on screen has none.
 */
export async function inputToFrame(page: Page, type: string, work: () => Promise<unknown>): Promise<number[]> {
  const { events } = await trace(page.devTools, ['input.scrolling'], work);
  const spans = events.filter(({ name }) => name === 'EventLatency').toSorted((a, b) => a.ts - b.ts);
  return spans.flatMap((start, index) => {
    if (start.ph !== 'b' || latency.safeParse(start.args).data?.event_latency.event_type !== type) return [];
    const end = spans.slice(index).find(({ ph, id2 }) => ph === 'e' && id2?.local === start.id2?.local);
    return end ? [(end.ts - start.ts) / 1000] : [];
  });
}

/** Resolves once the page has drawn what it has been given, and has been idle for a moment. */
export async function rest(page: Page, milliseconds = 30): Promise<void> {
  const frame = 'new Promise(requestAnimationFrame)';
  await page.evaluate(`${frame}.then(() => new Promise((done) => setTimeout(done, ${milliseconds})))`, z.unknown());
}

/** Waits for an element, and then for the window to show it. Input that comes sooner is never answered. */
export async function shown(page: Page, selector: string): Promise<void> {
  await page.waitFor(selector);
  const painted = "new Promise((done) => new PerformanceObserver(done).observe({ type: 'paint', buffered: true }))";
  await page.evaluate(`${painted}.then(() => {})`, z.unknown());
  await rest(page, 200);
}

export function mouse(page: Page, type: 'Moved' | 'Pressed' | 'Released', at: Point, isHeld = false): Promise<unknown> {
  const buttons = type === 'Pressed' || isHeld ? 1 : 0;
  const button = type === 'Moved' && !isHeld ? 'none' : 'left';
  const clickCount = type === 'Moved' ? 0 : 1;
  return page.send('Input.dispatchMouseEvent', { type: `mouse${type}`, x: at.x, y: at.y, button, buttons, clickCount });
}

/** Moves to the element that has a test id and presses the button. What it returns lets go. */
export async function pressOn(page: Page, id: string): Promise<() => Promise<unknown>> {
  const at = await page.evaluate(
    `{
      const { x, y, height } = document.querySelector('[data-testid="${id}"]').getBoundingClientRect();
      ({ x: x + 10, y: y + height / 2 });
    }`,
    z.object({ x: z.number(), y: z.number() }),
  );
  await mouse(page, 'Moved', at);
  await mouse(page, 'Pressed', at);
  await rest(page);
  return () => mouse(page, 'Released', at);
}
