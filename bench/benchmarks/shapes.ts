import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import * as z from 'zod';
import type { Point } from '../../shared/geometry.ts';
import { type Benchmark, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { measureCpu } from '../harness/cpu.ts';
import { SCREENSHOTS } from '../harness/folders.ts';
import { countFrames, FRAME_CATEGORY } from '../harness/frames.ts';
import { mouse, rest, shown } from '../harness/input-to-frame.ts';
import { withApp } from '../harness/launch.ts';
import { type Page, poll } from '../harness/page.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { trace } from '../harness/trace.ts';
import { press } from '../typing/typist.ts';
import { buildWorkloads, peerArgs, sceneArgs } from '../workloads/contenders.ts';
import { WINDOW } from '../workloads/setup.ts';
import { dotsOf, MARKED, RADIUS, SHAPE_COUNT, STEPS, titleOf, xAfter, yAfter } from '../workloads/shapes-content.ts';

const CONTENDERS = [
  { name: 'casement', args: sceneArgs('shapes') },
  { name: 'konva', args: peerArgs('konva.html') },
];

const WORKLOADS = { moving: 'all move', marking: 'one is hit and recoloured', dragging: 'one is dragged' };
const CONTROL = 2;
const DRAG_STEPS = 40;

type Sample = Record<keyof typeof WORKLOADS, number>;

interface Target extends Point {
  readonly key: string;
  readonly fill: string;
}

/** CPU per frame for 10,000 circles that can be hit. */
export const shapes: Benchmark = { name: 'shapes', contenders: CONTENDERS.map(({ name }) => name), run };

async function run(electron: Electron, { rounds, only, accessibility: modes }: Options): Promise<void> {
  await Promise.all([buildWorkloads(), mkdir(SCREENSHOTS, { recursive: true })]);
  const accessibility = modes.includes('off') ? 'off' : 'on';
  const results = CONTENDERS.filter(({ name }) => only?.includes(name) ?? true).map((contender) => ({
    ...contender,
    samples: new Array<Sample>(),
  }));
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}…`);
    for (const { name, args, samples } of inTurn(results, round))
      samples.push(await withApp(electron, { name, args, accessibility }, (page) => measure(page, name)));
  }
  const line = (workload: keyof Sample): string[] => {
    const values = results.map(({ samples }) => samples.map((sample) => sample[workload]));
    const [own, peer] = values.map(median);
    const ratio = own && peer ? `${(peer / own).toFixed(2)}×` : '-';
    return [WORKLOADS[workload], ...values.map((each) => `${median(each).toFixed(1)} (${spread(each, 1)})`), ratio];
  };
  console.log(`shapes: ms of CPU a frame over all processes, median of ${rounds}, accessibility ${accessibility}`);
  console.log(
    textTable([['', ...results.map(({ name }) => name), 'ratio'], line('moving'), line('marking'), line('dragging')]),
  );
}

async function measure(page: Page, name: string): Promise<Sample> {
  const until = (steps: number, pressed?: string): Promise<unknown> =>
    poll(`the title "${titleOf(steps, pressed)}"`, async () =>
      (await page.evaluate('document.title', z.string())) === titleOf(steps, pressed) ? true : undefined,
    );
  const perFrame = async (frames: number, work: () => Promise<unknown>): Promise<number> => {
    const { result, events } = await trace(page.devTools, [FRAME_CATEGORY], () =>
      measureCpu(page.devTools, () => work().then(() => rest(page))),
    );
    const { drawn } = countFrames(events);
    if (drawn < frames * 0.9) throw new Error(`Only ${drawn} of ${frames} frames were drawn.`);
    return result.total / frames;
  };
  const move = (to: number): Promise<unknown> => press(page, 'm', 0, CONTROL).then(() => until(to));
  // Chromium hands a move to the page as a frame begins, and answers only then.
  const visit = async (points: readonly Point[], isHeld = false): Promise<void> => {
    for (const point of points) await mouse(page, 'Moved', point, isHeld);
  };

  await shown(page, 'canvas');
  await until(0);
  await mouse(page, 'Moved', { x: WINDOW.width / 2, y: WINDOW.height / 2 });
  await move(STEPS);
  const moving = await perFrame(STEPS, () => move(2 * STEPS));

  const targets = clearTargets(2 * STEPS);
  const [dragged, marked, untouched] = [targets[0], targets.slice(1, 1 + STEPS), targets.slice(2 + STEPS)];
  if (!dragged) throw new Error('No shape is clear of the others.');
  await press(page, 'k', 0, CONTROL);
  await visit(targets.slice(1 + STEPS, 2 + STEPS));
  const marking = await perFrame(STEPS, () => visit(marked));

  await press(page, 's', 0, CONTROL);
  await visit([dragged]);
  await mouse(page, 'Pressed', dragged);
  await mouse(page, 'Released', dragged);
  await until(2 * STEPS, dragged.key);
  const path = Array.from({ length: 2 * DRAG_STEPS }, (_, step) => ({ x: 100 + step * 12, y: 100 + step * 7 }));
  await mouse(page, 'Pressed', dragged);
  await visit(path.slice(0, DRAG_STEPS), true);
  const dragging = await perFrame(DRAG_STEPS, () => visit([...path.slice(DRAG_STEPS + 1), dragged], true));

  // A shape that did not follow the pointer would be where it ends, too.
  const aside = emptySpot(2 * STEPS);
  await visit([aside], true);
  const expected = [...marked.map((each) => ({ ...each, fill: MARKED })), ...untouched, { ...dragged, ...aside }];
  await checkScreen(page, expected, join(SCREENSHOTS, `shapes-${name}.png`));
  return { moving, marking, dragging };
}

function placed(steps: number): Target[] {
  return dotsOf(SHAPE_COUNT).map((dot, index) => ({
    key: String(index),
    fill: dot.fill,
    x: Math.round(xAfter(dot, steps)),
    y: Math.round(yAfter(dot, steps)),
  }));
}

const isFarFrom = (point: Point, other: Point): boolean =>
  Math.hypot(point.x - other.x, point.y - other.y) > RADIUS + 3;

/** Shapes from all through the scene whose centres no other covers. */
function clearTargets(steps: number): Target[] {
  const all = placed(steps);
  return all.filter(
    (each, index) =>
      index % 23 === 0 &&
      Math.min(each.x, each.y, WINDOW.width - each.x, WINDOW.height - each.y) > 2 * RADIUS &&
      all.every((other) => other === each || isFarFrom(each, other)),
  );
}

function emptySpot(steps: number): Point {
  const all = placed(steps);
  const spot = { x: 20, y: 20 };
  while (!all.every((each) => isFarFrom(spot, each))) spot.x++;
  return spot;
}

async function checkScreen(page: Page, expected: readonly Target[], path: string): Promise<void> {
  const screenshot = await page.screenshot();
  await writeFile(path, screenshot);
  const { data, width } = PNG.sync.read(screenshot);
  const colorAt = ({ x, y }: Point): string => `#${data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
  const wrong = expected.find((each) => colorAt(each) !== each.fill);
  if (wrong) throw new Error(`Shape ${wrong.key} is ${colorAt(wrong)}, not ${wrong.fill}, in ${path}.`);
}
