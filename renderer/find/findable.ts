import { clamp, type Rect } from '../../shared/geometry.ts';
import type { TextRange } from '../../shared/input.ts';
import { offsetShowing } from '../layout/scrolling.ts';
import type { TaskScope } from '../runtime/service-task.ts';
import type { EventContext } from '../view/widget.ts';
import type { FindQuery } from './query.ts';

/** A place in a widget's data. Places are ordered by `index`, then `part`, then `from`. */
export interface FindPosition {
  /** Of the item, such as a row. */
  readonly index: number;
  /** Which of the item's texts, such as a column. */
  readonly part?: number;
  readonly from?: number;
}

/** A range of one text of one item. */
export type Match = FindPosition & TextRange;

/** A widget's data, as Find reads it: a numbered list of items, of which none need be on screen. */
export interface Findable<State = undefined> {
  /** How many items there are. */
  readonly length: number;
  /** How many items one call may be asked about, in a few milliseconds. The default is 500. */
  readonly step?: number;
  /** What the items are made from. They are searched again when any of these is no longer identical. */
  readonly inputs: readonly unknown[];
  /** The labels inside the widget show its data, and so highlight the query. */
  readonly highlightsChildren?: boolean;
  /** The matches in the items from `start` up to `end`, in order. */
  search(query: FindQuery, start: number, end: number, scope: TaskScope): readonly Match[] | Promise<readonly Match[]>;
  /** How many matches `search` would give, if there is a cheaper way to know. */
  count?(query: FindQuery, start: number, end: number, scope: TaskScope): number | Promise<number>;
  /** Where a search that begins in the widget starts: at the caret, or the first item in view. */
  start?(): FindPosition;
  /** Scrolls the widget's own content to a match. */
  reveal?(match: Match, cx: EventContext<State>): void;
  /** Where a match is once it has been revealed, relative to the widget's corner. */
  rectOf(match: Match): Rect;
  /** Selects the match at which the bar was closed. The widget then has the focus. */
  select?(match: Match, cx: EventContext<State>): void;
}

/** What a widget is to highlight. */
export interface Found {
  readonly query: FindQuery;
  /** Present if the current match is in this widget. */
  readonly current?: Match;
}

/** A match is shown with this much of its surroundings, where there is room. */
export const REVEAL_MARGIN = 48;

/** The nearest offset at which a viewport shows a span with its surroundings. */
export function offsetAround(offset: number, viewLength: number, start: number, length: number): number {
  const margin = clamp((viewLength - length) / 2, 0, REVEAL_MARGIN);
  return offsetShowing(offset, viewLength, start - margin, length + 2 * margin);
}

export function comparePositions(a: FindPosition, b: FindPosition): number {
  return a.index - b.index || (a.part ?? 0) - (b.part ?? 0) || (a.from ?? 0) - (b.from ?? 0);
}

/** The data of a widget that shows one short text. */
export function findableText(text: string): Pick<Findable, 'length' | 'inputs' | 'search'> {
  return {
    length: 1,
    inputs: [text],
    search: (query) => query.rangesIn(text).map((range) => ({ index: 0, ...range })),
  };
}
