import { join } from 'node:path';
import { build } from 'vite';
import * as z from 'zod';
import { buildApp } from '../../cli/build-app.ts';
import { BURST_CALLS, PEERS, SERIAL_CALLS, type Workload, WORKLOADS } from '../bridge/workloads.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { BENCH, OUT } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';

const SOURCE = join(BENCH, 'bridge');
const APP = join(OUT, 'bridge');

const COLUMNS: Readonly<Record<Workload, { readonly label: string; readonly scale: number }>> = {
  burst: { label: 'burst, µs a call', scale: 1000 / BURST_CALLS },
  serial: { label: 'one at a time, µs a call', scale: 1000 / SERIAL_CALLS },
  large: { label: '16 MB there and back, ms', scale: 1 },
};

const CONTENDERS = ['casement', ...PEERS];

const sample = z.object({ contender: z.string(), workload: z.enum(WORKLOADS), milliseconds: z.number() });
const result = z.object({ samples: z.array(sample), error: z.string().optional() });

/** Calls to an app's channel, validated both ways, against Electron's own ways to main. All always run. */
export const bridge: Benchmark = { name: 'bridge', contenders: CONTENDERS, run };

async function run(electron: Electron, { rounds }: Options): Promise<void> {
  await buildContenders();
  const samples: z.infer<typeof sample>[] = [];
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}…`);
    await withApp(electron, { name: 'bridge', args: [APP], accessibility: 'off' }, async (page) => {
      await page.waitFor('body[data-result]');
      const { samples: measured, error } = await page.evaluate('JSON.parse(document.body.dataset.result)', result);
      if (error !== undefined) throw new Error(error);
      samples.push(...measured);
    });
  }
  const timesOf = (contender: string, workload: Workload): number[] =>
    samples
      .filter((each) => each.workload === workload && each.contender === contender)
      .map((each) => each.milliseconds * COLUMNS[workload].scale);
  const rows = CONTENDERS.map((contender) => [
    contender,
    ...WORKLOADS.flatMap((workload) => {
      const times = timesOf(contender, workload);
      const ratio = median(times) / median(timesOf('casement', workload));
      return [`${median(times).toFixed(1)} (${spread(times, 1)})`, `${ratio.toFixed(2)}×`];
    }),
  ]);
  console.log(`bridge: medians, Electron ${electron.version}`);
  console.log(textTable([['', ...WORKLOADS.flatMap((each) => [COLUMNS[each].label, 'vs casement'])], ...rows]));
}

async function buildContenders(): Promise<void> {
  await buildApp({ root: SOURCE, outDir: APP, manifest: { name: 'bridge', productName: 'Bridge', version: '0.0.0' } });
  await build({
    root: SOURCE,
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: APP,
      emptyOutDir: false,
      rolldownOptions: {
        input: ['peer-preload.ts', 'peer-page.ts'].map((name) => join(SOURCE, name)),
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  });
}
