import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { type Page, poll } from '../harness/page.ts';
import { EDITOR_AREA } from './setup.ts';

export const EDITOR = '[aria-label=Note]';

/** Outlasts the last checkpoint, and Chromium's delay of accessibility updates. */
const REST_MS = 700;

/** Scrolls to the middle of the document and clicks there. It fails unless the editor has the same area as the others. */
export async function clickMiddle(page: Page): Promise<void> {
  await page.waitFor(EDITOR);
  await poll('the window to have a size', async () => (await page.evaluate('innerWidth', z.number())) || undefined);
  const { scrollHeight, ...area } = await page.evaluate(
    `{
      const scroller = document.querySelector('${EDITOR}').closest('.scroller');
      scroller.scrollTop = (scroller.scrollHeight - scroller.clientHeight) / 2;
      ({ ...scroller.getBoundingClientRect().toJSON(), scrollHeight: scroller.scrollHeight });
    }`,
    z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number(), scrollHeight: z.number() }),
  );
  const [actual, expected] = [JSON.stringify(area), JSON.stringify(EDITOR_AREA)];
  if (actual !== expected) throw new Error(`The editor's area is ${actual}, not ${expected}.`);
  await sleep(REST_MS);
  // A short document fills only the top of the window.
  const at = { x: area.width / 2, y: area.y + (scrollHeight > area.height ? area.height / 2 : 100) };
  for (const type of ['mousePressed', 'mouseReleased'])
    await page.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 });
}

/** Presses and releases the key for a lower-case letter or a space. The browser process routes it as it does any key. */
export async function press(page: Page, key: string, holdMs: number, modifiers = 0): Promise<void> {
  const upper = key.toUpperCase();
  const event = {
    key,
    code: key === ' ' ? 'Space' : `Key${upper}`,
    windowsVirtualKeyCode: upper.charCodeAt(0),
    modifiers,
  };
  const held = sleep(holdMs);
  await page.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event, text: modifiers ? undefined : key });
  await held;
  await page.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
}

/** Types at a steady pace, and then rests. */
export async function type(page: Page, text: string, msPerKey: number): Promise<void> {
  for (const key of text) await Promise.all([press(page, key, msPerKey / 2), sleep(msPerKey)]);
  await sleep(REST_MS);
}
