import { strictEqual } from 'node:assert';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron, expect } from '@playwright/test';
import { buildApp } from '../../cli/build-app.ts';
import { launchHeadless, type WindowDriver } from '../../testing/index.ts';
import { connectToApp } from '../../testing/remote/connect.ts';
import { type Benchmark, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { BENCH, OUT, PEERS_APP } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import { poll } from '../harness/page.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { app } from '../steps/app.ts';
import { cellText, countText, type SceneName, SCENES, selectedRow } from '../steps/content.ts';
import { programs } from '../steps/programs.ts';

const APP = join(OUT, 'steps');

const STEPS = 1000;
/** Enough for a steady mean, since each takes longer. */
const PLAYWRIGHT_STEPS = 200;

/** A `click` points at the button and is hit-tested. A `press` goes straight to it, as Playwright's `dispatchEvent` does. */
const ACTIONS = ['click', 'press'] as const;

interface Work {
  readonly scene: SceneName;
  readonly action: (typeof ACTIONS)[number];
}

interface Contender {
  readonly goal?: number;
  /** The mean time of a step, in milliseconds. `folder` is empty, and goes afterwards. */
  measure(this: void, work: Work, electron: Electron, folder: string): Promise<number>;
}

const CONTENDERS: Readonly<Record<string, Contender>> = {
  playwright: { measure: onDomPage },
  casement: { measure: inRealApp, goal: 5 },
  'casement-headless': { measure: headless, goal: 50 },
};

/** The time of one step of a test: click or press a button, and assert what it did. A step that fails ends the run. */
export const automation: Benchmark = { name: 'automation', contenders: Object.keys(CONTENDERS), run };

async function run(electron: Electron, { rounds, only }: Options): Promise<void> {
  const manifest = { name: 'steps', productName: 'Steps', version: '0.0.0' };
  await buildApp({ root: join(BENCH, 'steps'), outDir: APP, manifest, development: true });
  const chosen = Object.entries(CONTENDERS).filter(([name]) => only?.includes(name) ?? true);
  const works = SCENES.flatMap((scene) => ACTIONS.map((action) => ({ scene, action })));
  const groups = works.map((work) => chosen.map(([name, each]) => ({ work, name, ...each, times: [] as number[] })));
  const runs = groups.flat();
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}…`);
    for (const { work, measure, times } of groups.flatMap((group) => inTurn(group, round))) {
      const folder = await mkdtemp(join(tmpdir(), 'casement-bench-'));
      const clean = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 5 });
      times.push(await measure(work, electron, folder).finally(clean));
    }
  }
  const rows = runs.map(({ work, name, goal, times }) => {
    const peer = goal && runs.find((each) => each.work === work && each.name === 'playwright');
    const faster = peer ? `${(median(peer.times) / median(times)).toFixed(1)}×` : '';
    return [
      `${work.scene}, ${work.action}, ${name}`,
      median(times).toFixed(2),
      spread(times),
      faster,
      goal ? `${goal}×` : '',
    ];
  });
  console.log(`automation: ms a step, Electron ${electron.version}`);
  console.log(textTable([['', 'median', 'range', 'faster', 'goal'], ...rows]));
}

async function timeSteps(steps: number, step: (count: number) => Promise<void>): Promise<number> {
  const start = performance.now();
  for (let count = 1; count <= steps; count++) await step(count);
  return (performance.now() - start) / steps;
}

async function onDomPage(
  { scene, action }: Work,
  { executable, switches, env }: Electron,
  folder: string,
): Promise<number> {
  const url = `${pathToFileURL(join(PEERS_APP, 'steps.html')).href}?${scene}`;
  const { ELECTRON_RUN_AS_NODE: _, ...rest } = env;
  const running = await _electron.launch({
    executablePath: executable,
    args: [
      ...switches,
      PEERS_APP,
      `--page=${url}`,
      `--user-data-dir=${folder}`,
      '--force-device-scale-factor=1',
      '--disable-renderer-accessibility',
    ],
    env: rest as Record<string, string>,
  });
  try {
    const page = await running.firstWindow();
    const [next, shown] = [page.getByTestId('next'), page.getByTestId('count')];
    await expect(shown).toHaveText(countText(0));
    await next.click({ trial: true });
    const time = await timeSteps(PLAYWRIGHT_STEPS, async (count) => {
      await (action === 'click' ? next.click() : next.dispatchEvent('click'));
      await expect(shown).toHaveText(countText(count));
    });
    if (scene === 'form')
      await expect(page.getByRole('row', { selected: true })).toContainText(
        cellText('City', selectedRow(PLAYWRIGHT_STEPS)),
      );
    return time;
  } finally {
    await running.close();
  }
}

function inRealApp({ scene, action }: Work, electron: Electron, folder: string): Promise<number> {
  const pointer = join(folder, 'channel');
  const env = { ...electron.env, CASEMENT_CHANNEL: pointer };
  return withApp({ ...electron, env }, { name: 'casement', args: [APP], accessibility: 'off' }, async () => {
    const running = await poll('the development channel', () => connectToApp(pointer));
    try {
      const first = await running.window('counter', { timeout: 30_000 });
      const ui = await running.open(scene);
      await first.close();
      return await drive(ui, action);
    } finally {
      await running.close();
    }
  });
}

async function headless({ scene, action }: Work): Promise<number> {
  const running = launchHeadless(app, programs);
  try {
    return await drive(await running.open(scene), action);
  } finally {
    await running.close();
  }
}

/** Each assertion is made once, straight after its action. */
async function drive(ui: WindowDriver, action: Work['action']): Promise<number> {
  const time = await timeSteps(STEPS, async (count) => {
    await ui[action]('next');
    strictEqual(ui.node('count').text, countText(count));
  });
  if (ui.scene === 'form') strictEqual(ui.node(`orders.${selectedRow(STEPS)}`).selected, true);
  return time;
}
