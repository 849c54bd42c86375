import {
  allowClose,
  button,
  cancelClose,
  column,
  definePersist,
  defineProgram,
  type FileGrant,
  perform,
  type Program,
  text,
  textField,
} from 'casement';
import * as z from 'zod/mini';
import { banner } from './banner.ts';

interface Model {
  readonly text: string;
  readonly read?: string;
  readonly isAsking?: boolean;
}

type Msg = Partial<Model> | 'discard' | 'keep';

const common: Omit<Program<Model, Msg>, 'init'> = {
  update(model, message) {
    if (typeof message !== 'string') return [{ ...model, ...message }];
    return [{ ...model, isAsking: false }, message === 'discard' ? allowClose() : cancelClose()];
  },
  view: (model) =>
    column({ role: 'main', gap: 8, padding: 16 }, [
      banner(),
      text({ id: 'read' }, model.read ?? ''),
      textField({ id: 'text', label: 'Text', value: model.text, onChange: (text) => ({ text }) }),
      model.isAsking && button({ id: 'discard', label: 'Discard', onPress: 'discard' }),
      model.isAsking && button({ id: 'keep', label: 'Keep', onPress: 'keep' }),
    ]),
  holdClose: (model) => (model.text ? { isAsking: true } : undefined),
};

/** Its unsaved work is in a checkpoint. */
export const note = defineProgram<Model, Msg>({
  ...common,
  init: () => [{ text: '' }],
  persist: definePersist({
    version: 1,
    schema: z.string(),
    keep: (model: Model) => model.text,
    restore: (text) => [{ text }],
  }),
});

/** Its unsaved work is only in the model. */
export const draft = defineProgram<Model, Msg, { file: FileGrant }>({
  ...common,
  init: ({ file }, env) => [
    { text: '' },
    perform(env.files.readText(file), (result) => ({
      read: result.status === 'success' ? result.value.content : result.status,
    })),
  ],
});
