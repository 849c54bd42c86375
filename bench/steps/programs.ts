import {
  button,
  column,
  defineProgram,
  row,
  type RowSource,
  type ScenePrograms,
  table,
  text,
  textField,
  type View,
} from '../../renderer/index.ts';
import type { app } from './app.ts';
import { cellText, countText, FIELDS, ROW_COUNT, selectedRow } from './content.ts';

type Msg = 'next' | 'ignore';

const COLUMNS = FIELDS.map((id) => ({ id, title: id, width: 120, cell: (index: number) => cellText(id, index) }));

const ROWS: RowSource<number> = {
  count: ROW_COUNT,
  revision: 0,
  read: (start, end) => Array.from({ length: end - start }, (_, offset) => start + offset),
};

const ignore = (): Msg => 'ignore';

function controls(count: number): View<Msg>[] {
  return [
    text({ id: 'count', role: 'status' }, countText(count)),
    button({ id: 'next', label: 'Next', onPress: 'next' }),
  ];
}

const counter = defineProgram({
  init: () => [0],
  update: (count, message: Msg) => [message === 'next' ? count + 1 : count],
  view: (count) => column({ role: 'main', width: 300, padding: 16, gap: 8 }, controls(count)),
});

function formView(count: number): View<Msg> {
  const selected = selectedRow(count);
  return row({ role: 'main', grow: 1 }, [
    column({ role: 'form', label: 'Order', width: 300, padding: 16, gap: 8 }, [
      ...controls(count),
      ...FIELDS.flatMap((label) => [
        text({}, label),
        textField({ id: label, label, value: cellText(label, selected), onChange: ignore }),
      ]),
    ]),
    table<number, Msg>({
      id: 'orders',
      label: 'Orders',
      grow: 1,
      columns: COLUMNS,
      rows: ROWS,
      rowKey: String,
      selection: { value: selected, onChange: ignore },
    }),
  ]);
}

export const programs: ScenePrograms<typeof app> = {
  counter: () => counter,
  form: () => ({ ...counter, view: formView }),
};
