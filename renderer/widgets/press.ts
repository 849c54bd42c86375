import { contains } from '../../shared/geometry.ts';
import type { SemanticsAction } from '../../shared/semantics.ts';
import { isPlain } from '../input/keys.ts';
import type { Color } from '../theme/theme.ts';
import type { Context, PaintContext, WidgetEvent } from '../view/widget.ts';

/** Whether an event presses a control: a click that ends on it, one of its keys, or an assistive action. */
export function isPress(
  event: WidgetEvent,
  { size }: PaintContext<unknown>,
  keys: readonly string[] = ['Enter', ' '],
): boolean {
  if (event.type === 'pointer-up') return contains({ ...size, x: 0, y: 0 }, event);
  if (event.type === 'key') return keys.includes(event.key) && isPlain(event);
  return event.type === 'action' && event.action.type === 'activate';
}

/** Whether an event asks for something to go away: Escape, or an assistive action. */
export function isDismissal(event: WidgetEvent): boolean {
  return event.type === 'key' ? event.key === 'Escape' : event.type === 'action' && event.action.type === 'dismiss';
}

/** The number that a `set-value` action asks for, if it is one. */
export function askedNumber(action: SemanticsAction): number | undefined {
  const asked = action.type === 'set-value' && String(action.value).trim() !== '' ? Number(action.value) : NaN;
  return Number.isNaN(asked) ? undefined : asked;
}

/** The ground of a control that the pointer is on. */
export function pointerTint({ hovered, pressed }: Context<unknown>, disabled: boolean | undefined): Color | undefined {
  if (disabled || !hovered) return undefined;
  return pressed ? 'pressed' : 'hover';
}
