import { button, card, checkbox, column, defineProgram, FONTS, row, text, watchStore } from 'casement';
import { app } from './app.ts';
import { STEPS } from './steps.ts';

interface Model {
  readonly done: readonly string[];
}

type Msg =
  | { type: 'tick'; id: string; isDone: boolean }
  | { type: 'changed'; done: readonly string[] }
  | { type: 'show-summary' };

export const checklist = defineProgram<Model, Msg>({
  init: () => [{ done: [] }],

  // Returns the next model, and then any effects.
  update(model, message, env) {
    switch (message.type) {
      case 'tick':
        return [model, env.stores.dispatch(app.stores.done, { id: message.id, isDone: message.isDone })];
      case 'changed':
        return [{ ...model, done: message.done }];
      case 'show-summary':
        return [model, env.windows.open(app.scenes.summary)];
    }
  },

  subscriptions: () => [watchStore(app.stores.done, (done) => ({ type: 'changed', done }))],

  view: ({ done }) =>
    column({ role: 'main', grow: 1, padding: 'xl', gap: 'l' }, [
      column({ gap: 'xs' }, [
        text({ role: 'heading', level: 1, font: FONTS.title }, 'Your app is running'),
        text({ color: 'muted' }, 'Here are four things to try next.'),
      ]),
      card(
        { content: { gap: 'l' } },
        STEPS.map(({ id, label, description }) =>
          checkbox({
            id: `step.${id}`,
            label,
            description,
            value: done.includes(id),
            onChange: (isDone) => ({ type: 'tick', id, isDone }),
          }),
        ),
      ),
      row({ justify: 'end' }, [
        button({ id: 'show-summary', label: 'Show summary', variant: 'primary', onPress: { type: 'show-summary' } }),
      ]),
    ]),
});
