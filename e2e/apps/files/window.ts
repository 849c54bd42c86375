import {
  column,
  defineProgram,
  fileImportPanel,
  onHostEvent,
  perform,
  runScenes,
  subscription,
  task,
  text,
  watchFile,
  writeStream,
} from 'casement';
import { app } from './app.ts';

/** `call('files.list', grant)` runs a service and resolves with its result, and `send` sends a message. */
function expose(send) {
  const call = (name, ...args) => new Promise((done) => send({ type: 'call', name, args, done }));
  Object.assign(globalThis, { send, call });
  return () => {};
}

const program = defineProgram({
  init: () => [{ files: [] }],
  update(model, message, env) {
    if (message.type === 'set') return [{ ...model, ...message.changes }];
    if (message.type === 'done') return message.done(message.result) ?? [model];
    if (message.type === 'saveAndClose') {
      const writes = message.writes.map((args) => perform(env.files.write(...args), () => ({ type: 'set' })));
      return [model, ...writes, env.windows.close(env.window)];
    }
    const { name, args, done } = message;
    if (name === 'writeStream') return [model, task(name, async (scope) => done(await writeStream(scope, ...args)))];
    const [service, method] = name.split('.');
    return [model, perform(env[service][method](...args), (result) => ({ type: 'done', done, result }))];
  },
  subscriptions: ({ watched }) => [
    subscription('test', expose, (message) => message),
    onHostEvent('recent-files', ({ files }) => void Object.assign(globalThis, { recent: files })),
    ...(watched ? [watchFile(watched, (state) => ({ type: 'set', changes: { state } }))] : []),
  ],
  view: ({ files, state }) =>
    column({ role: 'main', grow: 1, padding: 24, gap: 12 }, [
      fileImportPanel({
        label: 'Drop files here',
        imports: files.map((file) => ({ file, status: 'waiting' })),
        onBrowse: { type: 'set' },
        onFileDrop: (dropped) => {
          Object.assign(globalThis, { dropped });
          return { type: 'set', changes: { files: [...files, ...dropped] } };
        },
      }),
      text({ id: 'state' }, state?.version ?? 'None'),
    ]),
});

runScenes(app, { files: () => program });
