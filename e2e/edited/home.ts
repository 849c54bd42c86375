import {
  button,
  callChannel,
  column,
  defineProgram,
  perform,
  row,
  scroll,
  type ServiceTask,
  text,
  textField,
} from 'casement';
import { app } from './app.ts';
import { banner } from './banner.ts';
import { frame } from './frame.ts';
import tally from './tally.worker.ts';

interface Model {
  readonly count: number;
  readonly name: string;
  readonly answer: string;
}

type Msg = 'add' | { readonly ask: ServiceTask<string> } | { readonly set: Partial<Model> };

const ROWS = Array.from({ length: 60 }, (_, index) => text({ id: `row.${index}` }, `Row ${index}`));

export const home = defineProgram<Model, Msg>({
  init: () => [{ count: 0, name: '', answer: '' }],
  update(model, message) {
    if (message === 'add') return [{ ...model, count: model.count + 1 }];
    if ('set' in message) return [{ ...model, ...message.set }];
    return [
      model,
      perform(message.ask, (result) => ({
        set: { answer: result.status === 'success' ? result.value : result.status },
      })),
    ];
  },
  view: (model) =>
    column({ role: 'main', grow: 1, gap: 8, padding: 16 }, [
      banner(),
      text({ id: 'count' }, `Count: ${model.count}`),
      text({ id: 'answer' }, model.answer),
      row({ gap: 8 }, [
        button({ id: 'add', label: 'Add', onPress: 'add' }),
        button({ id: 'worker', label: 'Worker', onPress: { ask: tally.task('next', undefined) } }),
        button({ id: 'main', label: 'Main', onPress: { ask: callChannel(app.channels.greet, undefined) } }),
        button({ id: 'utility', label: 'Utility', onPress: { ask: callChannel(app.channels.ask, undefined) } }),
      ]),
      frame([
        textField({ id: 'name', label: 'Name', value: model.name, onChange: (name) => ({ set: { name } }) }),
        scroll({ id: 'rows', label: 'Rows', grow: 1 }, ROWS),
      ]),
    ]),
});
