import { show } from '../../headless.fixture.ts';
import { defineWorker, table } from '../../index.ts';

export const range = (start, end) => Array.from({ length: end - start }, (_, index) => start + index);

export const worker = defineWorker(() => ({ rows: ({ start, end, shift = 0 }) => range(start - shift, end - shift) }));

/** Columns named `a`, `b` and so on, whose cells read `a0`, `b0` until they are edited. */
export const columnsOf = (ids, extras = {}) =>
  Array.from(ids, (id: string) => ({
    id,
    title: id.toUpperCase(),
    width: 100,
    cell: (row) => `${id}${row}`,
    ...extras[id],
  }));

/** A focused table of 400 × 356, which shows ten rows. `propsOf` adds to its props. */
export function openTable(initial, propsOf, options = {}) {
  const view = (model) => {
    const { selection, ...props } = propsOf(model);
    return table({
      id: 't',
      label: 'T',
      grow: 1,
      autofocus: true,
      columns: columnsOf('abc'),
      rows: range(0, 50),
      rowKey: (row) => row,
      selection: {
        value: model.value,
        anchor: model.anchor,
        onChange: (value, anchor, columns) => ({ value, anchor, selectedColumns: columns }),
        ...selection,
      },
      ...props,
    });
  };
  return show(initial, view, { width: 400, height: 356, ...options });
}
