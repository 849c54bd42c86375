import type { Point } from '../../shared/geometry.ts';
import type { Page } from './page.ts';

export const FRAME_RATE = 60;

/**
 * Scrolls down with one continuous stream of precise wheel events, as a touchpad sends. Chromium makes them in its
 * browser process, so no script runs for each one. `sendInputEvent` would begin and end a gesture on every event.
 */
export async function wheel(page: Page, at: Point, pixelsPerFrame: number, frames: number): Promise<void> {
  await page.send('Input.synthesizeScrollGesture', {
    ...at,
    yDistance: -pixelsPerFrame * frames,
    speed: pixelsPerFrame * FRAME_RATE,
    gestureSourceType: 'mouse',
  });
}
