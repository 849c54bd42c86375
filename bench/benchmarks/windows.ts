import { type Benchmark, type Electron, inTurn } from '../harness/benchmark.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { type Contender, forgetProfile, measure } from '../windows/contenders.ts';

const LAUNCHES = 5;

/** The time from launching an app to its first frame with content. */
export const start: Benchmark = windowBenchmark({
  name: 'start',
  title: 'ms from the launch to the first frame',
  contenders: ['casement', 'empty', 'plain', 'react'],
  columns: ['first launch', 'later launches'],
  async sample(electron, contender) {
    const times: number[] = [];
    for (let launch = 0; launch < LAUNCHES; launch++) times.push(...(await measure(electron, contender, 'start')));
    return [times.slice(0, 1), times.slice(1)];
  },
});

/** The time from asking for another window to its first frame with content. */
export const open: Benchmark = windowBenchmark({
  name: 'open',
  title: 'ms from the request to the first frame',
  contenders: ['casement', 'casement-no-spare', 'plain', 'react'],
  columns: ['another window'],
  sample: async (electron, contender) => [await measure(electron, contender, 'open')],
});

/** The memory of an app, and what each further window adds. */
export const memory: Benchmark = windowBenchmark({
  name: 'memory',
  title: 'MiB of proportional set size over all processes',
  contenders: ['casement', 'casement-no-spare', 'react'],
  columns: ['one window', 'each extra window'],
  sample: async (electron, contender) => (await measure(electron, contender, 'memory')).map((figure) => [figure]),
});

interface WindowBenchmark {
  readonly name: string;
  readonly title: string;
  readonly contenders: readonly Contender[];
  readonly columns: readonly string[];
  /** Some figures for each column, from a new profile. */
  sample(this: void, electron: Electron, contender: Contender): Promise<number[][]>;
}

function windowBenchmark({ name, title, contenders, columns, sample }: WindowBenchmark): Benchmark {
  const run: Benchmark['run'] = async (electron, { rounds, only }) => {
    const chosen = contenders.filter((contender) => only?.includes(contender) ?? true);
    const samples: { contender: Contender; figures: number[][] }[] = [];
    for (let round = 0; round < rounds; round++) {
      console.error(`Round ${round + 1} of ${rounds}…`);
      for (const contender of inTurn(chosen, round)) {
        await forgetProfile(contender);
        samples.push({ contender, figures: await sample(electron, contender) });
      }
    }
    const figuresOf = (contender: Contender, column: number): number[] =>
      samples.flatMap((each) => (each.contender === contender ? (each.figures[column] ?? []) : []));
    const rows = chosen.map((contender) => [
      contender,
      ...columns.flatMap((_, column) => {
        const figures = figuresOf(contender, column);
        const ratio = median(figures) / median(figuresOf('casement', column));
        return [`${median(figures).toFixed(1)} (${spread(figures, 1)})`, `${ratio.toFixed(2)}×`];
      }),
    ]);
    console.log(`${name}: ${title}, Electron ${electron.version}`);
    console.log(textTable([['', ...columns.flatMap((column) => [column, 'vs casement'])], ...rows]));
  };
  return { name, contenders, run };
}
