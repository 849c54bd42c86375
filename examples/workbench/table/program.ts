import { defineProgram, type PayloadOf } from 'casement';
import type { app } from '../app.ts';
import { nameOf } from '../common.ts';
import { commands } from './commands.ts';
import type { Model, Msg } from './model.ts';
import { persist } from './persist.ts';
import { load, update } from './update.ts';
import { view } from './view.ts';

export const tableProgram = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.table>>({
  init: ({ file }) => load({ file, filter: '' }),
  update,
  view,
  persist,
  title: ({ file }) => nameOf(file),
  commands,
});
