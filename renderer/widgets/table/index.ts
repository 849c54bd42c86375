export { table } from './table.ts';
export type { RowSource, TableColumn, TableProps, TableSort } from './table-props.ts';
