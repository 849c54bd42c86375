import type { RowSource } from 'casement';

export interface Order {
  customer: string;
}
export declare const orders: Order[], source: RowSource<Order>;
export declare function cellsOf(order: Order): string[];
