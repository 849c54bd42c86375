import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { countFrames, FRAME_CATEGORY } from './frames.ts';
import type { Page } from './page.ts';
import { trace } from './trace.ts';

export const IDLE_SECONDS = 10;

export interface Activity {
  readonly frames: number;
  readonly animationFrames: number;
  readonly canvasDraws: number;
  readonly domWrites: number;
}

const INSTALL_COUNTERS = `{
  const counts = (globalThis.benchCounts = { canvasDraws: 0, domWrites: 0 });
  const drawing = ['clearRect', 'drawImage', 'fill', 'fillRect', 'fillText', 'putImageData', 'stroke', 'strokeRect', 'strokeText'];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
    for (const name of drawing) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        counts.canvasDraws++;
        return draw.apply(this, args);
      };
    }
  new MutationObserver((records) => (counts.domWrites += records.length))
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}`;

/**
 * Watches a page that is left alone. `disturb` then makes it draw, to prove that the counters would have noticed.
 * They stay in the page, so nothing may be timed afterwards.
 */
export async function watchIdle(page: Page, disturb: () => Promise<unknown>): Promise<Activity> {
  await page.evaluate(INSTALL_COUNTERS, z.unknown());
  const activity = await observe(page, () => sleep(IDLE_SECONDS * 1000));
  const { frames, canvasDraws, domWrites } = await observe(page, disturb);
  if (frames === 0 || canvasDraws === activity.canvasDraws || domWrites === activity.domWrites)
    throw new Error('The idle counters did not notice the page drawing.');
  return activity;
}

export function isStill({ frames, animationFrames, canvasDraws, domWrites }: Activity): boolean {
  return frames + animationFrames + canvasDraws + domWrites === 0;
}

async function observe(page: Page, work: () => Promise<unknown>): Promise<Activity> {
  const { events } = await trace(page.devTools, [FRAME_CATEGORY, 'devtools.timeline'], work);
  const counts = await page.evaluate('benchCounts', z.object({ canvasDraws: z.number(), domWrites: z.number() }));
  const animationFrames = events.filter(({ name }) => name === 'FireAnimationFrame').length;
  return { frames: countFrames(events).drawn, animationFrames, ...counts };
}
