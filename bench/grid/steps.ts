import * as z from 'zod';
import type { Page } from '../harness/page.ts';

/**
 * Runs a statement once a frame for some time, and says how often. Each runs in a task after a frame, where input and
 * data arrive, so a slow page takes fewer steps and skips none. A stream of wheel events would not wait: the compositor
 * would show blank pages, at a cost that no frame of the page's accounts for.
 */
export function stepEachFrame(page: Page, statement: string, milliseconds: number): Promise<number> {
  return page.evaluate(
    `new Promise((resolve) => {
      const end = performance.now() + ${milliseconds};
      const { port1, port2 } = new MessageChannel();
      const afterFrame = () => requestAnimationFrame(() => port2.postMessage(0));
      let steps = 0;
      port1.onmessage = () => {
        if (performance.now() >= end) return resolve(steps);
        steps++;
        ${statement};
        afterFrame();
      };
      afterFrame();
    })`,
    z.number(),
  );
}
