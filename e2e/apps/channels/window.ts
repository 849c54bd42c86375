import {
  cancel,
  defineProgram,
  type Effect,
  type Environment,
  perform,
  readFile,
  runScenes,
  task,
  text,
} from 'casement';
import { app } from './app.ts';
import { reach } from './reach.ts';
import worker from './reach.worker.ts';

type Msg = ((env: Environment) => Effect<Msg>) | undefined;

const program = defineProgram({
  init: () => [
    0,
    task<Msg>('expose', async ({ send, ...scope }) => {
      const run = (make, key?: string) =>
        new Promise((resolve) => {
          const items: unknown[] = [];
          send((env) =>
            perform(make(env), {
              key,
              onProgress: (item) => void items.push(item),
              onResult: (result) => resolve(items.length > 0 ? { ...result, items } : result),
            }),
          );
        });
      Object.assign(globalThis, {
        call: (id: string, input: unknown) => run((env) => env.channels.call(app.channels[id] ?? { id }, input), id),
        cancelCall: (id: string) => send(() => cancel(id)),
        read: async (file) => new TextDecoder().decode(await readFile(scope, file, { maxBytes: 100 })),
        reach,
        reachFromWorker: (port: number) => scope.run(worker.task('reach', port)),
      });
      await new Promise(() => {});
    }),
  ],
  update: (model, message: Msg, env) => (message ? [model, message(env)] : [model]),
  view: () => text({}, 'Channels'),
});

runScenes(app, { home: () => program, other: () => program, online: () => program });
