import type { KeyInput } from '../../../shared/input.ts';

/** The items of a composite widget, which is one Tab stop and keeps track of its own active item. */
export interface Items {
  readonly count: number;
  /** The active item, or -1. */
  readonly current: number;
  /** The default is that all are. */
  isEnabled?(this: void, index: number): boolean;
}

export interface RovingOptions {
  readonly axis: 'horizontal' | 'vertical' | 'both';
  /** Going past one end arrives at the other. */
  readonly wraps?: boolean;
  /** How many items Page Up and Page Down move by. Without it they do nothing. */
  readonly page?: number;
}

const ARROWS: Readonly<Record<string, readonly [axis: RovingOptions['axis'], step: -1 | 1]>> = {
  ArrowLeft: ['horizontal', -1],
  ArrowRight: ['horizontal', 1],
  ArrowUp: ['vertical', -1],
  ArrowDown: ['vertical', 1],
};

/** The item that a key moves to, which at an end may be the current one. Nothing, if the key is not for moving. */
export function rove(
  { key, alt, meta }: KeyInput,
  items: Items,
  { axis, wraps, page }: RovingOptions,
): number | undefined {
  const { count, current } = items;
  if (alt || meta || count === 0) return undefined;
  const stay = current < 0 ? undefined : current;
  if (key === 'Home') return firstEnabled(items, 0, 1);
  if (key === 'End') return firstEnabled(items, count - 1, -1);
  if (page !== undefined && (key === 'PageUp' || key === 'PageDown')) {
    const step = key === 'PageUp' ? -1 : 1;
    const target = Math.max(0, Math.min(count - 1, current + step * page));
    return firstEnabled(items, target, step) ?? firstEnabled(items, target, step < 0 ? 1 : -1);
  }
  const [along, step] = (Object.hasOwn(ARROWS, key) && ARROWS[key]) || [];
  if (!step || (axis !== 'both' && axis !== along)) return undefined;
  const fromEnd = (): number | undefined => firstEnabled(items, step > 0 ? 0 : count - 1, step);
  if (current < 0) return fromEnd();
  return firstEnabled(items, current + step, step) ?? (wraps ? fromEnd() : stay);
}

/** The first enabled item from an index on, in a direction. */
export function firstEnabled(
  { count, isEnabled }: Omit<Items, 'current'>,
  from = 0,
  step: -1 | 1 = 1,
): number | undefined {
  for (let index = from; index >= 0 && index < count; index += step) if (isEnabled?.(index) ?? true) return index;
  return undefined;
}
