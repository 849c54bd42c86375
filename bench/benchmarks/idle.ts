import { setTimeout as sleep } from 'node:timers/promises';
import { WORKBENCH } from '../grid/contenders.ts';
import { rest, visitGrids } from '../grid/visit.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { IDLE_SECONDS, isStill, watchIdle } from '../harness/idle.ts';
import { markdownTable } from '../harness/text-table.ts';
import { wheel } from '../harness/wheel.ts';

/** Chromium draws one more frame five seconds after a scroll, also for a page with no script. */
const LAST_FRAME_MS = 6000;

/** What Workbench does when it is left alone after a scroll. These are counts, so one launch tells all. */
export const idle: Benchmark = { name: 'idle', contenders: [WORKBENCH.name], run };

async function run(electron: Electron, options: Options): Promise<void> {
  console.log(`idle: ${IDLE_SECONDS} s after a scroll`);
  const once = { ...options, rounds: 1, accessibility: options.accessibility.slice(0, 1) };
  await visitGrids(electron, once, [WORKBENCH], async (visit) => {
    const scroll = (): Promise<void> => wheel(visit.page, { x: 640, y: 400 }, 60, 15).then(() => rest(visit));
    await scroll();
    await sleep(LAST_FRAME_MS);
    const activity = await watchIdle(visit.page, scroll);
    const { frames, animationFrames, canvasDraws, domWrites } = activity;
    console.log(
      markdownTable([
        ['Contender', 'Frames', 'Animation frames', 'Canvas draws', 'DOM writes'],
        [WORKBENCH.title, ...[frames, animationFrames, canvasDraws, domWrites].map(String)],
      ]),
    );
    if (!isStill(activity)) throw new Error('It is not still when idle.');
  });
}
