import { FLOOR, OTHER_SIZES, PEERS, scrollOffset, WORKBENCH } from '../grid/contenders.ts';
import { report, type Sample } from '../grid/report.ts';
import { checkGrid, rest, type Visit, visitGrids } from '../grid/visit.ts';
import { checkAccessibility } from '../harness/accessibility.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { measureCpu } from '../harness/cpu.ts';
import { countFrames, FRAME_CATEGORY } from '../harness/frames.ts';
import { trace } from '../harness/trace.ts';
import { FRAME_RATE, wheel } from '../harness/wheel.ts';

const PIXELS_PER_FRAME = 60;
const WARM_UP_FRAMES = 45;
const FRAMES = 120;
/** Fits in 1,000 rows, so that no contender passes the same row twice and finds it in a cache. */
const DISTANCE = (WARM_UP_FRAMES + FRAMES) * PIXELS_PER_FRAME;
const POINTER = { x: 640, y: 400 };

const CONTENDERS = [WORKBENCH, ...PEERS, FLOOR, ...OTHER_SIZES];

/** CPU per frame while a 12-column grid is wheel-scrolled. The other sizes of file run only if they are named. */
export const scroll: Benchmark = { name: 'scroll', contenders: CONTENDERS.map(({ name }) => name), run };

async function run(electron: Electron, options: Options): Promise<void> {
  const contenders = CONTENDERS.filter((each) => options.only?.includes(each.name) ?? !OTHER_SIZES.includes(each));
  const samples: Sample[] = [];
  console.log(`scroll: ${FRAMES} frames of ${PIXELS_PER_FRAME} px, CPU ms a frame, median of ${options.rounds}`);
  await visitGrids(electron, options, contenders, async (visit) => void samples.push(await measure(visit)), DISTANCE);
  console.log(report(contenders, samples));
}

async function measure(visit: Visit): Promise<Sample> {
  const { page, contender, accessibility } = visit;
  const scrollAndRest = (frames: number): Promise<void> =>
    wheel(page, POINTER, PIXELS_PER_FRAME, frames).then(() => rest(visit));
  await checkAccessibility(page, accessibility, () => scrollAndRest(WARM_UP_FRAMES));
  const start = await scrollOffset(page, contender);
  const { result: cpu, events } = await trace(page.devTools, [FRAME_CATEGORY], () =>
    measureCpu(page.devTools, () => scrollAndRest(FRAMES)),
  );
  const seconds = FRAMES / FRAME_RATE;
  const { drawn, main } = countFrames(events, seconds * 1000);
  if (drawn === 0) throw new Error('It drew no frames.');
  await checkGrid(visit, 'scroll', start + FRAMES * PIXELS_PER_FRAME);
  const perSecond = Math.min(drawn, main, FRAMES) / seconds;
  return { contender, accessibility, cpu, frames: Math.min(drawn, FRAMES), perSecond };
}
