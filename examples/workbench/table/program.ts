import { defineProgram, type PayloadOf, watchSettings } from 'casement';
import { type app, settings } from '../app.ts';
import { COMMANDS, nameOf } from '../common.ts';
import { FILTER, type Model, type Msg } from './model.ts';
import { persist } from './persist.ts';
import { load, update } from './update.ts';
import { view } from './view.ts';

export const tableProgram = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.table>>({
  init: ({ file }, env) => load({ file, filter: '', settings: env.settings.initial(settings) }),
  update,
  view,
  persist,
  subscriptions: () => [watchSettings(settings, (values) => ({ type: 'settings-changed', settings: values }))],
  title: ({ file }) => nameOf(file),
  commands: ({ content }) => [
    ...COMMANDS,
    {
      id: 'filter',
      label: 'Filter',
      shortcut: 'Mod+F',
      enabled: content.status !== 'failed',
      message: { type: 'focus', id: FILTER },
    },
  ],
});
