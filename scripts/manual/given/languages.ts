import type { Direction } from 'casement';

export interface Model {
  language: string;
  direction: Direction;
}
export type Msg = { type: 'typed' };
export declare const value: string;
export declare function onChange(text: string): Msg;
