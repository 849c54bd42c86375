import { button, column, defineProgram, FONTS, text } from 'casement';

type Msg = { type: 'add' };

export const counter = defineProgram({
  init: () => [0],
  update: (count, _msg: Msg) => [count + 1],
  view: (count) =>
    column({ role: 'main', grow: 1, gap: 16, align: 'center', justify: 'center' }, [
      text({ id: 'counter.value', role: 'status', font: FONTS.title }, `Count: ${count}`),
      button({ id: 'counter.add', label: 'Add one', variant: 'primary', onPress: { type: 'add' } }),
    ]),
});
