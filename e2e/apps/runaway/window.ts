import { button, column, defineProgram, runScenes, task, text, watchStore } from 'casement';
import { app } from './app.ts';

const program = defineProgram({
  init: () => [{ rally: 0, depth: 0 }],
  update(model, message, env) {
    const hit = env.stores.dispatch(app.stores.rally, 1);
    if (typeof message === 'number') return message > 0 ? [{ ...model, rally: message }, hit] : [model];
    if (message === 'serve') return [model, hit];
    if (message === 'nest') return [{ ...model, depth: model.depth + 250 }];
    return [model, task(String(Math.random()), async ({ send }) => send(await Promise.resolve('loop')))];
  },
  subscriptions: () => [watchStore(app.stores.rally, (sum) => sum)],
  view: ({ rally, depth }) =>
    column({}, [
      ...['serve', 'nest', 'loop'].map((id) => button({ id, label: id, onPress: id })),
      Array.from({ length: depth }).reduce(
        (inner) => column({ label: 'Level' }, [inner]),
        text({ id: 'rally' }, String(rally)),
      ),
    ]),
});

runScenes(app, { ping: () => program, pong: () => program });
