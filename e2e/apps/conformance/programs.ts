import {
  button,
  column,
  defineProgram,
  onHostEvent,
  perform,
  semantic,
  task,
  text,
  textField,
  writeStream,
} from 'casement';
import * as z from 'zod/mini';
import { app, settings } from './app.ts';

/** What the suite can ask for by name, besides `service.method` of the environment. */
const CALLS = {
  capabilities: (env) => env.capabilities(),
  open: (env) => env.windows.open(app.scenes.other),
  size: (env, size) => env.settings.set(settings, { size }),
};

function effectOf(env, [name, ...args]) {
  if (name === 'writeStream') {
    return task(name, async (scope) => {
      const value = await writeStream(scope, ...args);
      scope.send({ type: 'done', result: { status: 'success', value } });
    });
  }
  const [service, method] = name.split('.');
  const call = CALLS[name]?.(env, ...args) ?? env[service][method](...args);
  return perform(call, (result) => ({ type: 'done', result }));
}

const start = (note, env) => [
  { note, request: '', results: [], routes: [], size: env.settings.initial(settings).size },
];
const set = (name) => (value) => ({ type: 'set', changes: { [name]: value } });

/** Runs the calls that are typed into it as JSON, all in one update, and shows their results in order of arrival. */
const probe = defineProgram({
  init: (_, env) => start('', env),
  persist: { version: 1, schema: z.string(), keep: ({ note }) => note, restore: start },
  holdClose: ({ note }) => (note === 'unsaved' ? { type: 'set' } : undefined),
  update(model, message, env) {
    if (message.type === 'set') return [{ ...model, ...message.changes }];
    if (message.type === 'route') return [{ ...model, routes: [...model.routes, message.url] }];
    if (message.type === 'done') return [{ ...model, results: [...model.results, message.result] }];
    return [{ ...model, request: '', results: [] }, ...JSON.parse(model.request).map((call) => effectOf(env, call))];
  },
  commands: () => [{ id: 'stamp', label: 'Stamp', message: set('note')('stamped') }],
  subscriptions: () => [
    onHostEvent('appearance', ({ appearance }) => set('scheme')(appearance.scheme)),
    onHostEvent('route', ({ url }) => ({ type: 'route', url })),
  ],
  view: ({ note, request, results, routes, scheme, size, dropped }) =>
    column({ role: 'main', grow: 1, padding: 16, gap: 8, contextMenu: ['stamp'], onFileDrop: set('dropped') }, [
      textField({ id: 'note', label: 'Note', value: note, onChange: set('note') }),
      textField({ id: 'request', label: 'Request', description: 'As JSON.', value: request, onChange: set('request') }),
      button({ id: 'run', label: 'Run', onPress: { type: 'run' } }),
      semantic({ describes: ['request'] }, text({ id: 'label', selectable: true }, 'Selectable')),
      ...Object.entries({ scheme, size, routes, dropped, results }).map(([id, value]) =>
        text({ id, lines: 3 }, JSON.stringify(value ?? null)),
      ),
    ]),
});

export const programs = { probe: () => probe, other: () => probe };
