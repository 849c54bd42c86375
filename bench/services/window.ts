import * as z from 'zod/mini';
import {
  definePersist,
  defineProgram,
  type Environment,
  onHostEvent,
  runScenes,
  type Step,
  task,
  text,
  watchFile,
  watchSettings,
  watchStore,
} from '../../renderer/index.ts';
import { app, entry, settings } from './app.ts';
import { CASES } from './cases.ts';
import type { Model, Tools } from './model.ts';

type Msg = Partial<Model>;

let latest: Model = {};
let changed: (() => void) | undefined;

async function until(check: (model: Model) => boolean): Promise<true> {
  while (!check(latest)) await new Promise<void>((resolve) => (changed = resolve));
  return true;
}

/** Gives the page a `measure` function, which times a case's turns in milliseconds and rejects on a wrong result. */
function start(env: Environment): Step<Model, Msg> {
  const expose = task<Msg>('expose', async (scope) => {
    const folder = await scope.run(env.channels.call(app.channels.folder, undefined));
    const tools: Tools = { ...scope, env, until, entry: (name) => scope.run(env.files.entry(folder, name)) };
    let turn = 0;
    const measure = async (name: string, size: number, turns: number): Promise<number[]> => {
      const { prepare, rest } = CASES[name]!;
      const take = await prepare(tools, size);
      const times: number[] = [];
      while (times.length < turns) {
        await new Promise((resolve) => setTimeout(resolve, rest));
        const before = performance.now();
        if (!(await take(++turn))) throw new Error(`"${name}" gave a wrong result for a size of ${size}.`);
        times.push(performance.now() - before);
      }
      scope.send({ kept: undefined, commands: undefined, watched: undefined });
      return times;
    };
    Object.assign(globalThis, { measure });
    document.body.dataset.ready = '';
    return new Promise(() => {});
  });
  return [{}, expose];
}

const home = defineProgram<Model, Msg>({
  init: (_, env) => start(env),
  update(model, changes) {
    latest = { ...model, ...changes };
    changed?.();
    return [latest];
  },
  view: () => text({}, 'Services'),
  commands: ({ commands = [] }) => commands,
  subscriptions: ({ watched }) => [
    watchSettings(settings, ({ turn }) => ({ turn })),
    watchStore(app.stores.list, (store) => ({ store })),
    onHostEvent('windows', ({ windows }) => ({ windows })),
    onHostEvent('recent-files', ({ files }) => ({ recent: files[0]?.file.name })),
    onHostEvent('appearance', ({ appearance }) => ({ scheme: appearance.scheme })),
    ...(watched ? [watchFile(watched, (file) => ({ file }))] : []),
  ],
  persist: definePersist({
    version: 1,
    schema: z.object({ kept: z.readonly(z.array(entry)) }),
    keep: ({ kept = [] }: Model) => ({ kept }),
    restore: (_, env) => start(env),
  }),
});

const other = defineProgram({ init: () => [0], update: (model, _: never) => [model], view: () => text({}, 'Other') });

runScenes(app, { home: () => home, other: () => other });
