import {
  allowClose,
  button,
  cancelClose,
  column,
  definePersist,
  defineProgram,
  dialog,
  FONTS,
  type PayloadOf,
  row,
  type Step,
  text,
  textField,
} from 'casement';
import * as z from 'zod/mini';
import type { app } from './app.ts';

interface Model {
  readonly name: string;
  readonly draft: string;
  readonly applied: string;
  readonly isAsking?: boolean;
}

type Msg = { type: 'edit'; draft: string } | { type: 'apply' | 'ask' | 'discard' | 'stay' };

const isEdited = ({ draft, applied }: Model): boolean => draft !== applied;

/** Holds a close while it has unsaved work, which also survives a crash. */
export const note = defineProgram<Model, Msg, PayloadOf<typeof app.scenes.note>>({
  init: ({ name }) => [{ name, draft: '', applied: '' }],
  update(model, message) {
    switch (message.type) {
      case 'edit':
        return [{ ...model, draft: message.draft }];
      case 'apply':
        return [{ ...model, applied: model.draft }];
      case 'ask':
        return [{ ...model, isAsking: true }];
      case 'discard':
        // The draft stays in the model, because another window may yet cancel the quit.
        return [{ ...model, isAsking: false }, allowClose()];
      case 'stay':
        return [{ ...model, isAsking: false }, cancelClose()];
    }
  },
  holdClose: (model) => (isEdited(model) ? { type: 'ask' } : undefined),
  persist: definePersist({
    version: 1,
    schema: z.object({ name: z.string(), draft: z.string(), applied: z.string() }),
    keep: (model: Model) => model,
    restore: (kept): Step<Model, Msg> => [kept],
  }),
  title: ({ name }) => `Note: ${name}`,
  view: (model) =>
    column({ role: 'main', grow: 1, padding: 24, gap: 12 }, [
      text({ role: 'heading', font: FONTS.heading, lines: 1 }, model.name),
      textField({
        id: 'note.text',
        label: 'Text',
        placeholder: 'Type something, then close the window',
        autofocus: true,
        value: model.draft,
        onChange: (draft) => ({ type: 'edit', draft }),
        onSubmit: { type: 'apply' },
      }),
      row({ align: 'center', gap: 12 }, [
        text(
          { id: 'note.state', role: 'status', color: 'muted', grow: 1 },
          isEdited(model) ? 'Unsaved changes' : 'No changes',
        ),
        button({
          id: 'note.save',
          label: 'Save',
          variant: 'primary',
          disabled: !isEdited(model),
          onPress: { type: 'apply' },
        }),
      ]),
      model.isAsking &&
        dialog(
          {
            id: 'note.ask',
            title: 'Close without saving?',
            description: `“${model.name}” has unsaved changes.`,
            alert: true,
            onDismiss: { type: 'stay' },
          },
          [
            row({ justify: 'end', gap: 8 }, [
              button({ id: 'note.stay', label: 'Cancel', onPress: { type: 'stay' } }),
              button({ id: 'note.discard', label: 'Close anyway', variant: 'primary', onPress: { type: 'discard' } }),
            ]),
          ],
        ),
    ]),
});
