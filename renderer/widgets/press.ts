import { contains } from '../../shared/geometry.ts';
import type { PaintContext, WidgetEvent } from '../view/widget.ts';

/** Whether an event presses a control: a click that ends on it, one of its keys, or an assistive action. */
export function isPress(
  event: WidgetEvent,
  { size }: PaintContext<unknown>,
  keys: readonly string[] = ['Enter', ' '],
): boolean {
  if (event.type === 'pointer-up') return contains({ ...size, x: 0, y: 0 }, event);
  if (event.type === 'key') return keys.includes(event.key) && !event.ctrl && !event.meta && !event.alt;
  return event.type === 'action' && event.action.type === 'activate';
}
