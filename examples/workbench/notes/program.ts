import { defineProgram, type PayloadOf, watchFile, watchSettings } from 'casement';
import { type app, settings } from '../app.ts';
import { COMMANDS } from '../common.ts';
import { load } from './load.ts';
import { isEdited, type Model, type Msg, nameOfNote } from './model.ts';
import { persist } from './persist.ts';
import { update } from './update.ts';
import { view } from './view.ts';

export const notesProgram = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.notes>>({
  init: ({ file }, env) => load({ file, settings: env.settings.initial(settings) }, env),
  update,
  view,
  persist,
  subscriptions: ({ file, note }) => [
    watchSettings(settings, (values) => ({ type: 'settings-changed', settings: values })),
    ...(file && note ? [watchFile(file, (state) => ({ type: 'disk', state }))] : []),
  ],
  title: (model) => (isEdited(model) ? '• ' : '') + nameOfNote(model),
  holdClose: (model) => (isEdited(model) || model.saving ? { type: 'ask' } : undefined),
  commands: ({ note, saving }) =>
    COMMANDS.flatMap((command) => {
      if (command.id !== 'close') return [command];
      const saves = { menu: 'File', enabled: note !== undefined };
      return [
        { ...saves, id: 'save', label: 'Save', shortcut: 'Mod+S', message: { type: 'save' } },
        {
          ...saves,
          id: 'save-as',
          label: 'Save As…',
          shortcut: 'Mod+Shift+S',
          enabled: saves.enabled && !saving,
          message: { type: 'save-as' },
        },
        command,
      ];
    }),
});
