import { button, column, defineProgram, FONTS, text } from 'casement';

const COUNT_FONT = { ...FONTS.title, size: 48, lineHeight: 56, tabular: true };

/** Counts the presses of a button. */
export const counter = defineProgram<number, 'count'>({
  init: () => [0],
  update: (count) => [count + 1],
  view: (count) =>
    column({ role: 'main', grow: 1, gap: 'l', align: 'center', justify: 'center' }, [
      text({ id: 'value', role: 'status', font: COUNT_FONT }, String(count)),
      button({ id: 'count', label: 'Count', variant: 'primary', width: 120, autofocus: true, onPress: 'count' }),
    ]),
});
