import type { TableColumn, CellEdit, TypedWorker } from 'casement';

export interface Order {
  number: string;
  total: string;
}
export interface Entry {
  path: string;
  children?: Entry[];
}
export type Msg =
  | { type: 'edit'; edits: readonly CellEdit<Order>[] }
  | { type: 'toggle'; item: Entry; expanded: boolean };
export declare const model: { orders: Order[]; selected?: string; roots: Entry[]; open: ReadonlySet<string> };
export declare const count: number, revision: number, total: TableColumn<Order>;
export declare const worker: TypedWorker<{ rows(range: { start: number; end: number }): Order[] }>;
export declare function addedAtTopSince(revision: string | number): number;
export declare function isNumber(text: string): boolean;
