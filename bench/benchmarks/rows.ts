import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Accessibility, type Benchmark, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { measureCpu } from '../harness/cpu.ts';
import { SCREENSHOTS } from '../harness/folders.ts';
import { inputToFrame, pressOn, rest, shown, UNTHROTTLED } from '../harness/input-to-frame.ts';
import { withApp } from '../harness/launch.ts';
import type { Page } from '../harness/page.ts';
import { geometricMean, median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { checkDom, checkScreen } from '../workloads/check-rows.ts';
import { buildWorkloads, peerArgs, sceneArgs } from '../workloads/contenders.ts';
import { type Action, reduce, rowMaker, type Rows } from '../workloads/rows-content.ts';

interface Contender {
  readonly name: string;
  readonly args: readonly string[];
  /** It runs only when it is named. */
  readonly isExtra?: boolean;
}

const CONTENDERS: readonly Contender[] = [
  { name: 'casement', args: sceneArgs('rows') },
  { name: 'react', args: peerArgs('rows-react.html') },
  { name: 'solid', args: peerArgs('rows-solid.html') },
  { name: 'react-virtual', args: peerArgs('rows-react.html', '?virtual') },
  { name: 'solid-virtual', args: peerArgs('rows-solid.html', '?virtual') },
  { name: 'floor', args: peerArgs('rows-floor.html') },
  { name: 'casement-plain', args: sceneArgs('rows-plain'), isExtra: true },
];

const SIZES = [1000, 10_000] as const;
const OPERATIONS = ['create', 'replace', 'update', 'select', 'swap', 'remove', 'append', 'clear'] as const;
const STEPS = SIZES.flatMap((size) => OPERATIONS.map((operation) => ({ size, operation })));

type Step = (typeof STEPS)[number];

/** For each step, in milliseconds. */
interface Sample {
  readonly toFrame: readonly number[];
  readonly cpu: readonly number[];
}

/** js-framework-benchmark's operations, from the release of the mouse button to the frame. */
export const rows: Benchmark = { name: 'rows', contenders: CONTENDERS.map(({ name }) => name), run };

async function run(electron: Electron, { rounds, only, accessibility: modes }: Options): Promise<void> {
  await Promise.all([buildWorkloads(), mkdir(SCREENSHOTS, { recursive: true })]);
  // Off favours the plain DOM, whose whole tree a screen reader would be sent.
  const accessibility = modes.includes('off') ? 'off' : 'on';
  const results = CONTENDERS.filter(({ name, isExtra }) => only?.includes(name) ?? !isExtra).map((contender) => ({
    contender,
    samples: new Array<Sample>(),
  }));
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}…`);
    for (const { contender, samples } of inTurn(results, round))
      samples.push(await measure(electron, contender, accessibility, round === 0));
  }

  const medians = (samples: readonly Sample[], part: keyof Sample): number[] =>
    STEPS.map((_, step) => median(samples.map((sample) => sample[part][step] ?? NaN)));
  const line = (title: string, cell: (samples: readonly Sample[]) => string): string[] => [
    title,
    ...results.map(({ samples }) => cell(samples)),
  ];
  const mean = (samples: readonly Sample[] = [], part: keyof Sample = 'toFrame'): number =>
    geometricMean(medians(samples, part));
  console.log(`rows: ms from input to frame, median of ${rounds}, accessibility ${accessibility}`);
  console.log(
    textTable([
      ['', ...results.map(({ contender }) => contender.name)],
      ...STEPS.map(({ operation, size }, step) =>
        line(`${operation} ${size.toLocaleString('en')}`, (all) => medians(all, 'toFrame')[step]?.toFixed(1) ?? ''),
      ),
      line('geometric mean', (all) => mean(all).toFixed(1)),
      line('its range', (all) =>
        spread(
          all.map(({ toFrame }) => geometricMean(toFrame)),
          1,
        ),
      ),
      line('against the first', (all) => `${(mean(all) / mean(results[0]?.samples)).toFixed(2)}×`),
      line('mean CPU', (all) => mean(all, 'cpu').toFixed(1)),
    ]),
  );
}

function measure(
  electron: Electron,
  { name, args }: Contender,
  accessibility: Accessibility,
  looks: boolean,
): Promise<Sample> {
  return withApp(electron, { name, args: [...args, ...UNTHROTTLED], accessibility }, async (page) => {
    await shown(page, '[data-testid=clear]');
    const perform = performer(page);
    for (const step of STEPS.slice(0, OPERATIONS.length)) {
      const { state } = await perform(step);
      if (looks) await checkScreen(page, state, join(SCREENSHOTS, `rows-${name}-${step.operation}.png`));
    }
    for (const step of STEPS.slice(0, OPERATIONS.length)) await perform(step);
    const cpu: number[] = [];
    const toFrame = await inputToFrame(page, 'MOUSE_RELEASED', async () => {
      for (const step of STEPS) cpu.push((await perform(step)).cpu);
    });
    if (toFrame.length !== STEPS.length) throw new Error(`${toFrame.length} of ${STEPS.length} clicks led to a frame.`);
    return { toFrame, cpu };
  });
}

/** Gives a function that clicks for a step, and checks the page against a model of its own. */
function performer(page: Page): (step: Step) => Promise<{ state: Rows; cpu: number }> {
  const make = rowMaker();
  let state: Rows = { rows: [] };
  return async (step) => {
    const action = actionOf(step, state);
    const release = await pressOn(
      page,
      'id' in action ? `${action.type === 'select' ? 'label' : 'remove'}.${action.id}` : action.type,
    );
    const { total } = await measureCpu(page.devTools, () => release().then(() => rest(page)));
    state = reduce(state, action, make);
    await checkDom(page, state);
    return { state, cpu: total };
  };
}

function actionOf({ operation, size }: Step, state: Rows): Action {
  if (operation === 'create' || operation === 'replace') return { type: `create${size}` };
  if (operation !== 'select' && operation !== 'remove') return { type: operation };
  return { type: operation, id: state.rows[operation === 'select' ? 4 : 3]?.id ?? 0 };
}
