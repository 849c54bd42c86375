import { defineProgram, runScenes, task, text } from '../../renderer/index.ts';
import { app } from './app.ts';
import { exposeWorkloads } from './workloads.ts';

const home = defineProgram({
  init: (_, { channels }) => [
    undefined,
    task<never>('expose', ({ run }) => {
      exposeWorkloads({
        small: (row) => run(channels.call(app.channels.small, row)),
        large: (bytes) => run(channels.call(app.channels.large, bytes)),
      });
      return new Promise(() => {});
    }),
  ],
  update: (model, _: never) => [model],
  view: () => text({}, 'Bridge'),
});

runScenes(app, { home: () => home });
