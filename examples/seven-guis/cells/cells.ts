import {
  type CellEdit,
  type CellStyle,
  column,
  defineProgram,
  FONTS,
  row,
  table,
  type TableColumn,
  text,
  type View,
} from 'casement';
import { COLUMNS } from './address.ts';
import { Fault, MAX_LENGTH, type Value } from './formula.ts';
import { cellAt, EMPTY_SHEET, type Row, type Sheet, withSources } from './sheet.ts';

interface Selection {
  readonly value: number | undefined;
  readonly anchor?: number;
  readonly columns: readonly string[];
}

interface Model {
  readonly sheet: Sheet;
  readonly selection: Selection;
}

type Msg = { type: 'select'; selection: Selection } | { type: 'edit'; edits: readonly CellEdit<Row>[] };

const TABLE_COLUMNS: readonly TableColumn<Row>[] = [
  {
    id: 'number',
    title: 'Row',
    width: 56,
    align: 'end',
    pinned: true,
    rowHeader: true,
    cell: ({ index }) => String(index),
    style: () => ({ color: 'muted' }),
  },
  ...COLUMNS.map((id): TableColumn<Row> => ({
    id,
    title: id,
    width: 104,
    editable: true,
    cell: ({ cells }) => textOf(cells[id]?.value),
    editText: ({ cells }) => cells[id]?.source ?? '',
    style: ({ cells }) => styleOf(cells[id]?.value),
    validate: ({ length }) => (length > MAX_LENGTH ? `A cell holds at most ${MAX_LENGTH} characters.` : undefined),
  })),
];

/** A spreadsheet of 26 columns and 100 rows. */
export const cells = defineProgram<Model, Msg>({
  init: () => [{ sheet: EMPTY_SHEET, selection: { value: 0, columns: ['A'] } }],

  update(model, msg) {
    if (msg.type === 'select') return [{ ...model, selection: msg.selection }];
    const sources = new Map(msg.edits.map((edit) => [`${edit.column}${edit.row.index}`, edit.text]));
    return [{ ...model, sheet: withSources(model.sheet, sources) }];
  },

  view: (model) =>
    column({ role: 'main', grow: 1 }, [
      formulaBar(model),
      table({
        id: 'sheet',
        label: 'Sheet',
        grow: 1,
        autofocus: true,
        gridLines: true,
        columns: TABLE_COLUMNS,
        rows: model.sheet,
        rowKey: ({ index }) => index,
        selection: {
          cells: true,
          value: model.selection.value,
          anchor: model.selection.anchor,
          onChange: (value, anchor, columns) => ({ type: 'select', selection: { value, anchor, columns } }),
        },
        onEdit: (edits) => ({ type: 'edit', edits }),
      }),
    ]),
});

function textOf(value: Value = ''): string {
  if (value instanceof Fault) return value.code;
  // Fifteen digits are all that a double is sure of, so 0.1 + 0.2 shows as 0.3.
  return typeof value === 'number' ? String(Number(value.toPrecision(15))) : value;
}

function styleOf(value: Value | undefined): CellStyle {
  return { align: typeof value === 'number' ? 'end' : 'start', color: value instanceof Fault ? 'danger' : 'text' };
}

/** The first selected cell's address and text, and why it has no value. */
function formulaBar({ sheet, selection: { value = 0, anchor = value, columns } }: Model): View {
  const address = `${columns.find((id) => COLUMNS.includes(id)) ?? 'A'}${Math.min(value, anchor)}`;
  const cell = cellAt(sheet, address);
  return row({ height: 40, paddingX: 'm', gap: 'm', align: 'center', borderBottom: 'border' }, [
    text({ id: 'address', width: 44, font: FONTS.label, color: 'accentText' }, address),
    cell?.source
      ? text({ id: 'source', grow: 1, lines: 1 }, cell.source)
      : text({ grow: 1, lines: 1, color: 'muted' }, 'Type a number, text or a formula such as =SUM(A0:A9)/2'),
    text(
      { id: 'fault', role: 'status', color: 'danger', lines: 1 },
      cell?.value instanceof Fault ? cell.value.message : '',
    ),
  ]);
}
