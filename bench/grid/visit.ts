import { mkdir } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Accessibility, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { SCREENSHOTS } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import type { Page } from '../harness/page.ts';
import { checkRows } from './check-rows.ts';
import { argumentsOf, columnsOf, type Contender, scrollOffset, waitForGrid } from './contenders.ts';
import { csvFiles } from './csv.ts';

/** Outlasts the work that grids put off until they rest, and Chromium's 500 ms delay of accessibility bounds. */
const REST_MS = { off: 300, on: 700 };

const csvOf = csvFiles();

/** One launch of a contender, with its rows loaded. */
export interface Visit {
  readonly page: Page;
  readonly contender: Contender;
  readonly accessibility: Accessibility;
}

/** Launches each contender once in each mode and round. `distance` is the furthest that the floor will be scrolled. */
export async function visitGrids(
  electron: Electron,
  { rounds, accessibility: modes, scale }: Options,
  contenders: readonly Contender[],
  work: (visit: Visit) => Promise<void>,
  distance = 0,
): Promise<void> {
  await mkdir(SCREENSHOTS, { recursive: true });
  console.log(`Electron ${electron.version}, ${availableParallelism()} × ${cpus()[0]?.model}, scale ${scale}\n`);
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}…`);
    for (const accessibility of modes) {
      for (const contender of inTurn(contenders, round)) {
        const args = argumentsOf(contender, await csvOf(contender.rows), distance);
        await withApp(electron, { name: contender.name, args, accessibility, scale }, async (page) => {
          await waitForGrid(page, contender);
          // Otherwise the garbage from loading is collected at some point in the measurement.
          await page.send('HeapProfiler.collectGarbage');
          await work({ page, contender, accessibility });
        });
      }
    }
  }
}

export function rest({ accessibility }: Visit): Promise<void> {
  return sleep(REST_MS[accessibility]);
}

/** Fails unless the grid has come to `offset`, and shows there this version of the data. */
export async function checkGrid(visit: Visit, workload: string, offset: number, version = 0): Promise<void> {
  const { page, contender, accessibility } = visit;
  const actual = await scrollOffset(page, contender);
  if (Math.abs(actual - offset) > 1) throw new Error(`It is scrolled by ${actual} px, not ${offset}.`);
  const shown = { columns: await columnsOf(page, contender), offset: Math.round(actual), version };
  await checkRows(page, shown, join(SCREENSHOTS, `${workload}-${contender.name}-${accessibility}.png`));
}
