import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { descendants, type NodeSnapshot } from '../../shared/automation/snapshot.ts';
import { HeadlessApp } from '../../testing/headless-app.ts';
import type { HeadlessWindow } from '../../testing/headless-window.ts';
import { type LoadedApp, loadApp } from '../../testing/session/load-app.ts';
import { ROOT } from '../root.ts';
import { Dice } from './dice.ts';
import { FILES, TEXTS } from './inputs.ts';
import { letLoose, type Stage } from './monkey.ts';
import { type Moves, nameOf } from './moves.ts';
import { goTo, pagesOf, visitLength } from './plan.ts';

const TRANSITION_MS = 400;

const HEADLESS_MOVES: Moves<HeadlessWindow> = [
  [
    8,
    ({ ui, dice }) => {
      const time = dice.of([16, 60, 60, 250, 800, 3000]);
      return [`wait ${time} ms`, () => ui.app.advance(time)];
    },
  ],
  [
    2,
    ({ ui, dice }) => {
      const scheme = dice.of(['light', 'dark'] as const);
      const appearance = { scheme, highContrast: dice.chance(25), reducedMotion: dice.chance(25) };
      return [`the system asks for ${JSON.stringify(appearance)}`, () => ui.app.setAppearance(appearance)];
    },
  ],
  [
    1,
    ({ ui, dice }) => {
      const scale = dice.of([1, 1.25, 1.5, 2]);
      return [`move to a screen of scale ${scale}`, () => ui.resize({ scale })];
    },
  ],
  [
    3,
    ({ ui, dice }) => {
      const text = dice.of(TEXTS);
      const paste = (): Promise<void> => {
        ui.app.clipboard = { text };
        return ui.keys('Mod+V');
      };
      return [`paste ${JSON.stringify(text.slice(0, 40))}`, paste];
    },
  ],
];

/** Takes this many steps in an example, each visit in a new app. A visit that fails goes to `failed`, and counts in full. */
export async function runHeadless(
  example: string,
  { steps, seed, only }: { readonly steps: number; readonly seed: number; readonly only?: string },
  failed: (error: unknown) => void,
): Promise<void> {
  const loaded = await loadApp(join(ROOT, 'examples', example));
  const first = await launch(loaded, seed);
  const pages = pagesOf(first, only);
  await first.app.close();
  const length = visitLength(steps, pages.length);
  for (let [index, left] = [0, steps]; left > 0; index++) {
    const page = pages[index % pages.length];
    const visit = { seed: seed + index, steps: Math.min(length, left) };
    const place = page === undefined ? example : `${example}/${page}`;
    const replay = `npm run monkey -- --only ${place} --seed ${visit.seed} --headless ${visit.steps}`;
    const ui = await launch(loaded, visit.seed);
    await goTo(ui, page);
    left -= await letLoose(stageOf(ui.app), { ...visit, replay }).catch((error: unknown) => {
      failed(error);
      return visit.steps;
    });
    await ui.app.close();
  }
  await loaded.unload();
}

function launch({ app, programs }: LoadedApp, seed: number): Promise<HeadlessWindow> {
  const dice = new Dice(`${seed}`);
  const options = { platform: dice.of(['linux', 'mac', 'windows'] as const), transitions: dice.chance(30) };
  return new HeadlessApp(app, programs, options).open(app.primary);
}

function stageOf(app: HeadlessApp): Stage<HeadlessWindow> {
  const files = Object.entries(FILES).map(([name, content]) => {
    app.storage.files.write(`/monkey/${name}`, content);
    return `/monkey/${name}`;
  });
  return {
    app,
    files,
    moves: HEADLESS_MOVES,
    admits: () => true,
    // A service that a headless app lacks fails, and is logged.
    takeErrors: () => app.log.splice(0).filter((line) => !/^\[[^\]]+\] [\w.]+ failed: /.test(line)),
    async inspect(ui, isLast) {
      if (!ui.surface.isStill) await app.advance(TRANSITION_MS);
      if (!app.windows.includes(ui)) return [];
      const findings = (await ui.audit()).map(({ message }) => message);
      return [...findings, ...(isLast ? staleNodes(ui) : [])];
    },
  };
}

/** With no DOM, the driver's copy stands for the shadow: both are made from commits alone. It must survive building all afresh. */
function staleNodes(ui: HeadlessWindow): string[] {
  const mirrored = descendants(ui.tree());
  ui.driver.runtime.tree.invalidate();
  ui.driver.flush();
  const fresh = descendants(ui.tree());
  const { length } = ui.driver.runtime.semantics.whole().changed;
  if (mirrored.length !== length) return [`The commits left ${mirrored.length} nodes, and the tree has ${length}.`];
  return mirrored.flatMap((node, index) =>
    (Object.keys({ ...node, ...fresh[index] }) as (keyof NodeSnapshot)[])
      .filter((field) => field !== 'children' && !isDeepStrictEqual(node[field], fresh[index]?.[field]))
      .map((field) => {
        const [was, is] = [node, fresh[index]].map((each) => JSON.stringify(each?.[field]));
        return `The ${nameOf(node)} had a stale ${field}: ${was}, not ${is}.`;
      }),
  );
}
