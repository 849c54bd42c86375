import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { PEERS_APP, RECORDS_APP, SCREENSHOTS } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';

const peer = (page: string): string[] => [PEERS_APP, `--page=${pathToFileURL(join(PEERS_APP, page)).href}`];

const CONTENDERS: Readonly<Record<string, readonly string[]>> = {
  casement: [RECORDS_APP],
  'casement-cold': [RECORDS_APP, '--cold'],
  plain: peer('record-plain.html'),
  react: peer('record-react.html'),
};

const result = z.object({ times: z.array(z.number()), error: z.string().optional() });

/** The time from asking for another window to its first frame with content. */
export const open: Benchmark = { name: 'open', contenders: Object.keys(CONTENDERS), run };

async function run(electron: Electron, { rounds, only }: Options): Promise<void> {
  await mkdir(SCREENSHOTS, { recursive: true });
  const times = new Map(
    Object.keys(CONTENDERS)
      .filter((name) => only?.includes(name) ?? true)
      .map((name) => [name, [] as number[]]),
  );
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}…`);
    for (const [name, samples] of times) {
      const args = [...(CONTENDERS[name] ?? []), `--screenshot=${join(SCREENSHOTS, `open-${name}.png`)}`];
      await withApp(electron, { name, args, accessibility: 'off' }, async (page) => {
        await page.waitFor('body[data-result]');
        const { times: measured, error } = await page.evaluate('JSON.parse(document.body.dataset.result)', result);
        if (error !== undefined) throw new Error(error);
        samples.push(...measured);
      });
    }
  }
  const own = median(times.get('casement') ?? []);
  const rows = [...times].map(([name, samples]) => [
    name,
    median(samples).toFixed(1),
    spread(samples),
    `${(median(samples) / own).toFixed(2)}×`,
  ]);
  console.log(`open: ms from the request to the first frame, Electron ${electron.version}`);
  console.log(textTable([['', 'median', 'range', 'vs casement'], ...rows]));
}
