import type { KeyInput, TextRange } from '../../../shared/input.ts';
import { LastResults } from '../behavior/last-results.ts';
import { type Items, rove } from '../behavior/roving.ts';
import { countWhile } from '../behavior/virtual-rows.ts';
import type { IconShape } from '../icon.ts';

/** One option of a select or a combobox. */
export interface Choice<Value extends string = string> {
  /** Unique among the options. */
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
  /** Muted text at the end of the row, which screen readers get as the description. */
  readonly detail?: string;
  /** Tells screen readers that what the option stands for is on or off, as a command can be. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
}

/** Options under a heading. */
export interface ChoiceGroup<Value extends string = string> {
  readonly label: string;
  readonly options: readonly Choice<Value>[];
}

/** Options and groups of them, in the order in which they are shown. */
export type Choices<Value extends string = string> = readonly (Choice<Value> | ChoiceGroup<Value>)[];

/** An option and its place in the list. */
export interface Row {
  readonly choice: Choice;
  readonly top: number;
  readonly group: PlacedGroup | undefined;
  /** Among the options of its group, or among those that have none. */
  readonly position: number;
}

export interface PlacedGroup {
  readonly key: string;
  readonly label: string;
  readonly top: number;
  readonly count: number;
}

/** Options made ready to show, so that nothing but typing has to go through them all. */
export interface Listing {
  readonly rows: readonly Row[];
  readonly indexes: ReadonlyMap<string, number>;
  /** How many options are in no group. */
  readonly loose: number;
  readonly height: number;
  /** The likely widest option, judged by its length. */
  readonly longest: Choice | undefined;
  readonly hasIcons: boolean;
  /** The letters of an option's label that a search has matched. */
  marksOf?(this: void, choice: Choice): readonly TextRange[];
}

/** The active option. Each new cursor is scrolled into view, unless the pointer put it there. */
export interface Cursor {
  readonly value: string | undefined;
  readonly isPointed?: boolean;
}

export const ROW_HEIGHT = 30;
export const HEADING_HEIGHT = 28;
export const LIST_PADDING = 4;
const PAGE = 10;

const listings = new LastResults<Listing>();

/** It is worked out once for each array. */
export function listingOf(options: Choices): Listing {
  return listings.get(options, [], () => arrange(options));
}

function arrange(options: Choices): Listing {
  const rows: Row[] = [];
  const indexes = new Map<string, number>();
  let [top, loose, hasIcons] = [LIST_PADDING, 0, false];
  let longest: Choice | undefined;
  const add = (choice: Choice, group: PlacedGroup | undefined, position: number): void => {
    if (indexes.has(choice.value)) throw new Error(`Two options have the value ${JSON.stringify(choice.value)}.`);
    indexes.set(choice.value, rows.length);
    rows.push({ choice, top, group, position });
    top += ROW_HEIGHT;
    hasIcons ||= choice.icon !== undefined;
    if (!longest || lengthOf(choice) > lengthOf(longest)) longest = choice;
  };
  options.forEach((entry, place) => {
    if (!('options' in entry)) return add(entry, undefined, ++loose);
    if (entry.options.length === 0) return;
    const group = { key: `group:${place}`, label: entry.label, top, count: entry.options.length };
    top += HEADING_HEIGHT;
    entry.options.forEach((choice, index) => add(choice, group, index + 1));
  });
  return { rows, indexes, loose, height: top + LIST_PADDING, longest, hasIcons };
}

function lengthOf({ label, detail = '' }: Choice): number {
  return label.length + detail.length;
}

/** The option with a value, or -1. */
export function indexOf({ indexes }: Listing, value: string | undefined): number {
  return value === undefined ? -1 : (indexes.get(value) ?? -1);
}

export function choiceOf(listing: Listing, value: string | undefined): Choice | undefined {
  return listing.rows[indexOf(listing, value)]?.choice;
}

/** The option with a value, if it can be chosen. */
export function enabledChoice(listing: Listing, value: string | undefined): Choice | undefined {
  const choice = choiceOf(listing, value);
  return choice?.disabled ? undefined : choice;
}

export function itemsOf(listing: Listing, active: string | undefined): Items {
  const { rows } = listing;
  return { count: rows.length, current: indexOf(listing, active), isEnabled: (index) => !rows[index]?.choice.disabled };
}

export function cursorAt({ rows }: Listing, index: number | undefined): Cursor {
  return { value: index === undefined ? undefined : rows[index]?.choice.value };
}

/** Where a key moves the cursor, if it is one for moving. */
export function moveCursor(
  key: KeyInput,
  listing: Listing,
  active: string | undefined,
  wraps = false,
): Cursor | undefined {
  const index = key.ctrl ? undefined : rove(key, itemsOf(listing, active), { axis: 'vertical', page: PAGE, wraps });
  return index === undefined ? undefined : cursorAt(listing, index);
}

/** The first row that reaches below `y`. */
export function rowAt({ rows }: Listing, y: number): number {
  return countWhile(rows.length, (index) => (rows[index]?.top ?? 0) + ROW_HEIGHT <= y);
}
