import { join } from 'node:path';
import { build } from 'vite';
import * as z from 'zod';
import { buildApp } from '../../cli/build-app.ts';
import { BURST_CALLS, SERIAL_CALLS, type Workload, WORKLOADS } from '../bridge/workloads.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { BENCH, OUT } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';

const SOURCE = join(BENCH, 'bridge');
const APP = join(OUT, 'bridge');

const ROWS: Readonly<Record<Workload, { readonly label: string; readonly scale: number; readonly goal: number }>> = {
  burst: { label: 'burst, µs a call', scale: 1000 / BURST_CALLS, goal: 5 },
  serial: { label: 'one at a time, µs a call', scale: 1000 / SERIAL_CALLS, goal: 1.4 },
  large: { label: '16 MB there and back, ms', scale: 1, goal: 2 },
};

const sample = z.object({ contender: z.string(), workload: z.enum(WORKLOADS), milliseconds: z.number() });
const result = z.object({ samples: z.array(sample), error: z.string().optional() });

/** Calls to an app's channel, validated both ways, against `ipcRenderer.invoke` through `contextBridge`. Both always run. */
export const bridge: Benchmark = { name: 'bridge', contenders: ['casement', 'invoke'], run };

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
  const rows = WORKLOADS.map((workload) => {
    const { label, scale, goal } = ROWS[workload];
    const timesOf = (contender: string): number[] =>
      samples
        .filter((each) => each.workload === workload && each.contender === contender)
        .map((each) => each.milliseconds * scale);
    const [own, peer] = [timesOf('casement'), timesOf('invoke')];
    const figures = [own, peer].flatMap((times) => [median(times).toFixed(1), spread(times)]);
    return [label, ...figures, `${(median(peer) / median(own)).toFixed(2)}×`, `${goal}×`];
  });
  console.log(`bridge: medians, Electron ${electron.version}`);
  console.log(textTable([['', 'casement', 'range', 'invoke', 'range', 'faster', 'goal'], ...rows]));
}

async function buildContenders(): Promise<void> {
  await buildApp({ root: SOURCE, outDir: APP, manifest: { name: 'bridge', productName: 'Bridge', version: '0.0.0' } });
  await build({
    root: SOURCE,
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: true,
      outDir: APP,
      emptyOutDir: false,
      rolldownOptions: {
        input: ['invoke-preload.ts', 'invoke-page.ts'].map((name) => join(SOURCE, name)),
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  });
}
