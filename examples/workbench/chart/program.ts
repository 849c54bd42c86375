import { definePersist, defineProgram, fileGrant, onHostEvent, type PayloadOf, watchStore } from 'casement';
import * as z from 'zod/mini';
import { app } from '../app.ts';
import { COMMANDS, nameOf } from '../common.ts';
import { load, type Model, type Msg, update } from './update.ts';
import { view } from './view.ts';

export const chartProgram = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.chart>>({
  init: ({ file }) => load({ file }),
  update,
  view,
  persist: definePersist({
    version: 1,
    schema: z.object({
      file: z.optional(fileGrant),
      choice: z.optional(
        z.object({ group: z.int(), measure: z.optional(z.int()), summary: z.enum(['sum', 'average']) }),
      ),
    }),
    keep: ({ file, choice }: Model) => ({ file, choice }),
    restore: load,
  }),
  subscriptions: () => [
    watchStore(app.stores.tables, (tables) => ({ type: 'tables', tables })),
    onHostEvent('windows', ({ windows }) => ({ type: 'windows', windows: windows.map(({ id }) => id) })),
  ],
  title: ({ file }) => `Chart – ${nameOf(file)}`,
  commands: () => [
    ...COMMANDS,
    { id: 'show-table', label: 'Show Table', menu: 'View', message: { type: 'show-table' } },
  ],
});
