import { once } from 'node:events';
import { type AppHost, runApp } from 'casement/main';
import { app } from './app.ts';
import database from './database.utility.ts';

const file = process.env['TEST_FILE'] ?? '';
let hanging = 0;

const host: AppHost = runApp(app, {
  channels: {
    echo: (value) => value,
    async hang(_, { signal }) {
      hanging++;
      await once(signal, 'abort');
      hanging--;
      return undefined;
    },
    state: () => ({ hanging }),
    count(to, { emit }) {
      for (let number = 1; number <= to; number++) emit(number);
    },
    grant: () => host.grants.issue(file),
    pathOf: (grant) => host.grants.pathOf(grant) === file,
    title: (_, { window }) => host.browserWindowOf(window)?.getTitle() ?? '',
    query: database.handler('query'),
    rows: database.handler('rows'),
    waits: database.handler('waits'),
  },
});

Object.assign(globalThis, { openScene: (id: keyof typeof app.scenes) => host.windows.open(app.scenes[id]) });
