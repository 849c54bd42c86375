import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { RemoteApp } from '../../testing/remote/remote-app.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { DevRun } from '../harness/dev-run.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';

interface Edit {
  /** The file, and the text in it that is replaced. */
  readonly file: string;
  readonly text: string;
  /** The node that shows the text, in each window of this scene. */
  readonly scene: string;
  readonly id: string;
  prepare?(app: RemoteApp): Promise<unknown>;
}

const PATIENCE = { timeout: 60_000 };
const EDITS_PER_ROUND = 5;
/** Between two edits, so that one's work is over before the next. */
const REST_MS = 500;

const EDITS: Readonly<Record<string, Edit>> = {
  counter: { file: 'counter.ts', text: 'Add one', scene: 'counter', id: 'counter.add' },
  workbench: {
    file: 'table/view.ts',
    text: 'Open…',
    scene: 'table',
    id: 'table.open',
    prepare: async (app) => (await app.window('home', PATIENCE)).press('home.sample'),
  },
};

/** The time from saving a view under `casement dev` until the window has drawn and published it. */
export const reload: Benchmark = { name: 'reload', contenders: Object.keys(EDITS), run };

async function run(electron: Electron, { rounds, only }: Options): Promise<void> {
  const rows: string[][] = [];
  for (const [name, edit] of Object.entries(EDITS)) {
    if (only && !only.includes(name)) continue;
    const folder = mkdtempSync(join(tmpdir(), 'casement-bench-'));
    const dev = new DevRun(`examples/${name}`, folder);
    try {
      dev.start({ ...electron.env, ELECTRON_OVERRIDE_DIST_PATH: electron.dist });
      const times = await timeEdits(dev, edit, rounds * EDITS_PER_ROUND);
      rows.push([name, median(times).toFixed(0), spread(times, 0)]);
    } finally {
      await dev.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  }
  console.log(`reload: ms from saving a view to the window showing it, Electron ${electron.version}`);
  console.log(textTable([['', 'median', 'range'], ...rows]));
}

async function timeEdits(dev: DevRun, edit: Edit, count: number): Promise<number[]> {
  const app = await dev.connect();
  await edit.prepare?.(app);
  const window = await app.window(edit.scene, PATIENCE);
  await app.settle(PATIENCE);
  const times: number[] = [];
  for (let { text } = edit; times.length < count;) {
    await delay(REST_MS);
    const label = `Edit ${times.length}`;
    const start = performance.now();
    dev.edit(edit.file, `'${text}'`, `'${label}'`);
    await window.waitFor(edit.id, { name: label }, PATIENCE);
    times.push(performance.now() - start);
    text = label;
  }
  return times;
}
