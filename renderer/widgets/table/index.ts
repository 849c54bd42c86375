export { table } from './table.ts';
export type {
  CellEdit,
  CellStyle,
  ColumnArrangement,
  RowSource,
  TableColumn,
  TableProps,
  TableSelection,
  TableSort,
  TableTreePlace,
} from './table-props.ts';
export { type TableTreeRow, tableTreeRows } from './tree-rows.ts';
export { tsvLine } from './tsv.ts';
