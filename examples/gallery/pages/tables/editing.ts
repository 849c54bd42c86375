import { type CellEdit, table, type TableColumn } from 'casement';
import { definePage, frame } from '../../page.ts';

type Line = Readonly<Record<string, string>> & { readonly code: string };

interface Model {
  readonly lines: readonly Line[];
  readonly selected: number | undefined;
  readonly anchor: number | undefined;
}

const ITEMS = 'Bolt Bracket Cable Clamp Gasket Hinge Nut Pulley Rivet Screw Spring Valve Washer Wheel'.split(' ');

const LINES = ITEMS.map((item, index): Line => ({
  code: `P-${101 + index}`,
  item,
  quantity: String(((index * 53) % 90) + 4),
  price: (((index * 379) % 2000) / 100 + 0.45).toFixed(2),
  note: index % 4 === 1 ? 'Back-ordered' : '',
}));

function field(id: string, title: string, width: number): TableColumn<Line> {
  return { id, title, width, editable: true, cell: (line) => line[id] ?? '' };
}

const NUMBER = {
  align: 'end',
  validate: (text: string): string | undefined => (/^(\d+(\.\d+)?)?$/.test(text) ? undefined : 'Enter a number.'),
} as const;

const COLUMNS: readonly TableColumn<Line>[] = [
  { ...field('code', 'Code', 80), editable: false, pinned: true },
  field('item', 'Item', 140),
  { ...field('quantity', 'Quantity', 96), ...NUMBER },
  { ...field('price', 'Price', 96), ...NUMBER },
  field('note', 'Note', 178),
];

function edited(lines: readonly Line[], edits: readonly CellEdit<Line>[]): Line[] {
  const byCode = new Map(lines.map((line) => [line.code, line]));
  for (const { row, column, text } of edits) byCode.set(row.code, { ...(byCode.get(row.code) ?? row), [column]: text });
  return [...byCode.values()];
}

export const editingPage = definePage<Model>({
  id: 'table-editing',
  title: 'Editable table',
  summary: 'Type on a cell to change it. Select a range to copy it, or paste from a spreadsheet.',
  initial: { lines: LINES, selected: undefined, anchor: undefined },
  states: { range: { selected: 4, anchor: 1 } },
  view: ({ lines, selected, anchor }) =>
    frame(
      { height: 422 },
      table({
        id: 'parts',
        label: 'Parts',
        grow: 1,
        columns: COLUMNS,
        rows: lines,
        rowKey: ({ code }) => code,
        selection: { cells: true, value: selected, anchor, onChange: (to, from) => ({ selected: to, anchor: from }) },
        contextMenu: ['cut', 'copy', 'paste', 'select-all'],
        onEdit: (edits) => ({ lines: edited(lines, edits) }),
      }),
    ),
});
