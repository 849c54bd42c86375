import { mkdir } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkRows } from '../grid/check-rows.ts';
import {
  argumentsOf,
  COMMON_ROWS,
  type Contender,
  CONTENDERS,
  readColumns,
  scrollOffset,
  waitForGrid,
  WORKBENCH,
} from '../grid/contenders.ts';
import { csvFiles } from '../grid/content.ts';
import { report, type Sample } from '../grid/report.ts';
import type { Column } from '../grid/setup.ts';
import { checkAccessibility } from '../harness/accessibility.ts';
import { type Accessibility, type Benchmark, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { measureCpu } from '../harness/cpu.ts';
import { SCREENSHOTS } from '../harness/folders.ts';
import { countFrames, FRAME_CATEGORY } from '../harness/frames.ts';
import { type Idle, IDLE_SECONDS, isStill, watchIdle } from '../harness/idle.ts';
import { withApp } from '../harness/launch.ts';
import type { Page } from '../harness/page.ts';
import { trace } from '../harness/trace.ts';
import { FRAME_RATE, wheel } from '../harness/wheel.ts';

const PIXELS_PER_FRAME = 60;
const WARM_UP_FRAMES = 90;
const FRAMES = 180;
/** Fits in 1,000 rows, so that no contender passes the same row twice and finds it in a cache. */
const DISTANCE = (WARM_UP_FRAMES + FRAMES) * PIXELS_PER_FRAME;
/** Outlasts the work that grids put off until scrolling stops, and Chromium's 500 ms delay of accessibility bounds. */
const REST_MS = 700;
const POINTER = { x: 640, y: 400 };

/** CPU per frame while a 12-column grid is wheel-scrolled. */
export const scroll: Benchmark = { name: 'scroll', contenders: CONTENDERS.map(({ name }) => name), run };

async function run(electron: Electron, options: Options): Promise<void> {
  await mkdir(SCREENSHOTS, { recursive: true });
  const csvOf = csvFiles();
  const open = async <Result>(
    contender: Contender,
    accessibility: Accessibility,
    columns: readonly Column[],
    work: (page: Page) => Promise<Result>,
  ): Promise<Result> => {
    const args = argumentsOf(contender, await csvOf(contender.rows), { columns, distance: DISTANCE });
    return withApp(electron, { name: contender.name, args, accessibility }, async (page) => {
      await waitForGrid(page, contender);
      return work(page);
    });
  };
  const columns = await open(WORKBENCH, 'off', [], readColumns);

  console.log(
    `scroll: ${FRAMES} frames of ${PIXELS_PER_FRAME} px, CPU over all processes, median of ${options.rounds}`,
  );
  console.log(`Electron ${electron.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
  const modes = options.accessibility.map((accessibility): Mode => {
    return { accessibility, contenders: contendersFor(accessibility, options), samples: [] };
  });
  for (let round = 0; round < options.rounds; round++) {
    console.error(`Round ${round + 1} of ${options.rounds}…`);
    for (const mode of modes) {
      const { accessibility, contenders, samples } = mode;
      for (const contender of inTurn(contenders, round))
        await open(contender, accessibility, columns, async (page) => {
          samples.push(await measure(page, contender, accessibility, columns));
          if (contender.kind === 'workbench') mode.idle ??= await watchIdle(page, () => scrollAndRest(page, 15));
        });
    }
  }

  modes.forEach(print);
  console.log(`\nScreenshots are in ${relative(process.cwd(), SCREENSHOTS)}.`);
  if (modes.some(({ idle }) => idle && !isStill(idle.activity))) throw new Error('Workbench is not still when idle.');
}

interface Mode {
  readonly accessibility: Accessibility;
  readonly contenders: readonly Contender[];
  readonly samples: Sample[];
  idle?: Idle;
}

/** To keep a run short, the other sizes are by default measured only in the costlier mode. */
function contendersFor(accessibility: Accessibility, { only }: Options): Contender[] {
  return CONTENDERS.filter(
    ({ name, rows }) => only?.includes(name) ?? (accessibility === 'on' || rows === COMMON_ROWS),
  );
}

async function measure(
  page: Page,
  contender: Contender,
  accessibility: Accessibility,
  columns: readonly Column[],
): Promise<Sample> {
  // Otherwise the garbage from loading is collected at some point in the measurement.
  await page.send('HeapProfiler.collectGarbage');
  await checkAccessibility(page, accessibility, () => scrollAndRest(page, WARM_UP_FRAMES));
  const start = await scrollOffset(page, contender);
  const { result: cpu, events } = await trace(page.devTools, [FRAME_CATEGORY], () =>
    measureCpu(page.devTools, () => scrollAndRest(page, FRAMES)),
  );
  const end = await scrollOffset(page, contender);
  const [scrolled, expected] = [end - start, FRAMES * PIXELS_PER_FRAME];
  if (Math.abs(scrolled - expected) > 1) throw new Error(`It scrolled ${scrolled} px, not ${expected}.`);
  const frames = countFrames(events, (FRAMES / FRAME_RATE) * 1000);
  if (frames.drawn === 0) throw new Error('It drew no frames.');
  // Workbench sizes its columns from the file, so another size of file can give slightly different widths.
  const shown = contender.kind === 'workbench' ? await readColumns(page) : columns;
  await checkRows(page, shown, Math.round(end), join(SCREENSHOTS, `scroll-${contender.name}-${accessibility}.png`));
  return { contender, cpu, frames };
}

async function scrollAndRest(page: Page, frames: number): Promise<void> {
  await wheel(page, POINTER, PIXELS_PER_FRAME, frames);
  await sleep(REST_MS);
}

function print({ accessibility, contenders, samples, idle }: Mode): void {
  console.log(`\nAccessibility ${accessibility}\n${report(contenders, samples, FRAMES)}`);
  if (!idle) return;
  const { frames, animationFrames, canvasDraws, domWrites } = idle.activity;
  console.log(
    `Workbench idle for ${IDLE_SECONDS} s: ${frames} frames, ${animationFrames} animation frames, ` +
      `${canvasDraws} canvas draws, ${domWrites} DOM writes, ` +
      `${idle.cpu.renderer.toFixed(1)} ms of CPU in the renderer (${idle.cpu.total.toFixed(1)} in all)`,
  );
}
