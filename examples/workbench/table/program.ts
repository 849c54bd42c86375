import { defineProgram, type PayloadOf, watchSettings } from 'casement';
import { type app, settings } from '../app.ts';
import { publishing } from '../chart/publish.ts';
import { nameOf } from '../common.ts';
import { commands } from './commands.ts';
import type { Model, Msg } from './model.ts';
import { persist } from './persist.ts';
import { load, update } from './update.ts';
import { view } from './view.ts';

export const tableProgram = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.table>>({
  init: ({ file }, env) => load({ file, filter: '', settings: env.settings.initial(settings) }),
  update: publishing(update),
  view,
  persist,
  subscriptions: () => [watchSettings(settings, (values) => ({ type: 'settings-changed', settings: values }))],
  title: ({ file }) => nameOf(file),
  commands,
});
