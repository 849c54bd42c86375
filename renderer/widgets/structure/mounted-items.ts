import type { WidgetEvent } from '../../view/widget.ts';
import { firstEnabled, type Items } from '../behavior/roving.ts';
import { rowsToBuild } from '../behavior/virtual-rows.ts';

/** Up to this many links or tabs are all built, so that Find and a screen reader get every one. */
export const MANY = 200;

/**
 * The indexes to build of a focus group's items, in order: those from `first` to `last`, and all that a key can lead
 * to from the current item and the focused one.
 */
export function mountedItems(items: Items & { readonly focused: number }, first: number, last: number): number[] {
  const { count, current, focused } = items;
  if (count <= MANY) return rowsToBuild(count, 0, count, []);
  const around = (index: number): (number | undefined)[] =>
    index < 0 ? [] : [index, firstEnabled(items, index + 1), firstEnabled(items, index - 1, -1)];
  const kept = [firstEnabled(items), firstEnabled(items, count - 1, -1), ...around(current), ...around(focused)];
  return rowsToBuild(count, first, last, kept);
}

/** Whether an event comes with the focus. */
export function bringsFocus(event: WidgetEvent): boolean {
  return (
    event.type === 'tab-in' ||
    event.type === 'pointer-down' ||
    (event.type === 'action' && event.action.type === 'focus')
  );
}
