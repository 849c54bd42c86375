import { seeded } from './setup.ts';

export const ROW_HEIGHT = 32;
export const ID_WIDTH = 96;
export const LABEL_WIDTH = 400;
export const SELECTED_COLOR = '#eceeff';

export interface Row {
  readonly id: number;
  readonly label: string;
}

export interface Rows {
  readonly rows: readonly Row[];
  readonly selected?: number;
}

export const BUTTONS = {
  create1000: 'Create 1,000',
  create10000: 'Create 10,000',
  append: 'Append 1,000',
  update: 'Update every 10th',
  swap: 'Swap',
  clear: 'Clear',
} as const;

export type Action =
  | { readonly type: keyof typeof BUTTONS }
  | { readonly type: 'select' | 'remove'; readonly id: number };

export const BUTTON_TYPES = Object.keys(BUTTONS) as (keyof typeof BUTTONS)[];

const WORDS = [
  ['quiet', 'enormous', 'tidy', 'narrow', 'cheerful', 'old', 'polished', 'inexpensive', 'odd', 'handsome', 'plain'],
  ['red', 'yellow', 'blue', 'turquoise', 'pink', 'brown', 'purple', 'white', 'orange'],
  ['table', 'lantern', 'house', 'bicycle', 'desk', 'kettle', 'pony', 'sandwich', 'keyboard', 'map', 'umbrella'],
];

/** Gives a function that makes rows. Their ids count up from 1, and their labels are the same in every contender. */
export function rowMaker(): (count: number) => Row[] {
  const random = seeded(1);
  const pick = (words: readonly string[]): string | undefined => words[Math.floor(random() * words.length)];
  let id = 0;
  return (count) => Array.from({ length: count }, () => ({ id: ++id, label: WORDS.map(pick).join(' ') }));
}

/** The second row changes places with the last but one. */
export function swapped<Item>(rows: readonly Item[]): readonly Item[] {
  const [upper, lower] = [rows[1], rows.at(-2)];
  return upper && lower ? rows.with(1, lower).with(rows.length - 2, upper) : rows;
}

/** For the contenders whose state is immutable, and for the check of them all. */
export function reduce(state: Rows, action: Action, make: (count: number) => Row[]): Rows {
  const { rows } = state;
  switch (action.type) {
    case 'create1000':
      return { rows: make(1000) };
    case 'create10000':
      return { rows: make(10_000) };
    case 'append':
      return { ...state, rows: rows.concat(make(1000)) };
    case 'update':
      return { ...state, rows: rows.map((row, index) => (index % 10 ? row : { ...row, label: `${row.label} !!!` })) };
    case 'swap':
      return { ...state, rows: swapped(rows) };
    case 'clear':
      return { rows: [] };
    case 'select':
      return { rows, selected: action.id };
    case 'remove':
      return { ...state, rows: rows.filter(({ id }) => id !== action.id) };
  }
}
