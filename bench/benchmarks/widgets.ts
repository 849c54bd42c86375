import { column, defineProgram } from '../../renderer/index.ts';
import { openHeadless } from '../../testing/index.ts';
import type { HeadlessBenchmark, Options } from '../harness/benchmark.ts';
import { cpuTime } from '../harness/cpu-time.ts';
import { median } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { type Case, CASES, FIRST_VALUE, itemsOf } from '../widgets/cases.ts';

const SIZES = [10, 10_000];
/** A first sample that costs more than this, in milliseconds, is the only one: noise cannot change what it says. */
const REPEAT_LIMIT = 1000;

interface Sample {
  readonly show: number;
  readonly act: number;
}

/** What each widget that takes data costs to show and to use, without Electron. */
export const widgets: HeadlessBenchmark = { name: 'widgets', contenders: Object.keys(CASES), runHeadless };

async function runHeadless({ rounds, only }: Options): Promise<void> {
  const cases = Object.entries(CASES).filter(([name]) => only?.includes(name) ?? true);
  // So that the first widget does not pay for compiling the runtime.
  for (const [name, each] of cases) await measure(name, each, 100);
  const rows: string[][] = [];
  for (const [name, each] of cases) {
    console.error(`${name}…`);
    const bySize: Sample[][] = [];
    for (const size of SIZES) {
      const first = await measure(name, each, size);
      const samples = [first];
      while (samples.length < rounds && first.show < REPEAT_LIMIT) samples.push(await measure(name, each, size));
      bySize.push(samples);
    }
    const medians = (part: keyof Sample): string[] =>
      bySize.map((samples) => median(samples.map((sample) => sample[part])).toFixed(1));
    rows.push([name, ...medians('show'), [each.typed, ...each.keys].join(' ').trim(), ...medians('act')]);
  }
  const titles = (part: string): string[] => SIZES.map((size) => `${part} ${size.toLocaleString('en')}`);
  console.log(`widgets: ms of CPU time by number of items, headless in Node ${process.versions.node}`);
  console.log(textTable([['', ...titles('show'), 'keys', ...titles('keys')], ...rows]));
}

async function measure(name: string, { prepare, typed, keys, focus = 'widget' }: Case, size: number): Promise<Sample> {
  const view = prepare(itemsOf(size));
  const received: string[] = [];
  const program = defineProgram({
    init: (): [string | undefined] => [undefined],
    update(_, value: string): [string] {
      received.push(value);
      return [value];
    },
    view: (value) => column({ grow: 1 }, [value !== undefined && view(value)]),
    commands: (value) =>
      value === undefined ? [{ id: 'show', label: 'Show', shortcut: 'F2', message: FIRST_VALUE }] : [],
  });
  const ui = await openHeadless(program, { width: 800, height: 600 });
  try {
    const show = await cpuTime(() => ui.keys('F2'));
    await ui.act(focus, { type: 'focus' });
    const act = await cpuTime(async () => {
      if (typed) await ui.type(typed);
      await ui.keys(...keys);
    });
    if (received.length < 2 || received.at(-1) === FIRST_VALUE)
      throw new Error(`With ${size} items, ${keys.join(' ')} chose nothing new in ${name}.`);
    return { show, act };
  } finally {
    await ui.app.close();
  }
}
