import { defineProgram, runScenes, subscription, task, text } from 'casement';
import { attempt } from '../../../shared/errors.ts';
import { app, settings } from './app.ts';

/** What each call of `view` saw. */
const views = [];

function listen(emit) {
  Object.assign(globalThis, { views, run: (make) => new Promise((resolve) => emit({ make, resolve })) });
  return () => {};
}

const program = defineProgram({
  init: (_, env) => [env.settings.initial(settings)],
  update: (model, { make, resolve }, env) => [
    model,
    task(String(Math.random()), async ({ run }) => resolve(await attempt(() => run(make(env))))),
  ],
  subscriptions: () => [subscription('run', listen, (message) => message)],
  view(model, { theme: { colors, ...appearance } }) {
    views.push({ ...model, ...appearance, background: colors.background });
    return text({}, 'Preferences');
  },
});

runScenes(app, { main: () => program });
