import type { KeyInput } from '../../../shared/input.ts';
import type { Items } from './roving.ts';

/** What has been typed in a list, and when. A widget keeps it in its state. */
export interface Typed {
  readonly text: string;
  readonly at: number;
}

/** After a pause this long, typing starts a new search. */
const PAUSE_MS = 700;

const folded = (text: string): string => text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();

/**
 * Follows typing in a list. It gives nothing for a key that is not typing, such as a space that starts no search, and
 * otherwise the item whose label starts with what has been typed. One letter, repeated, goes through the items that it starts.
 */
export function typeAhead(
  { key, ctrl, alt, meta, altGraph }: KeyInput,
  { count, current, isEnabled, labelOf }: Items & { labelOf(this: void, index: number): string },
  last: Typed | undefined,
  now: number,
): { readonly typed: Typed; readonly index: number | undefined } | undefined {
  const before = last && now - last.at < PAUSE_MS ? last.text : '';
  if (!/^.$/u.test(key) || meta || (!altGraph && (ctrl || alt)) || (key === ' ' && before === '')) return undefined;
  const typed = { text: before + folded(key), at: now };
  const cycles = typed.text.replaceAll(folded(key), '') === '';
  const prefix = cycles ? folded(key) : typed.text;
  const start = cycles ? current + 1 : Math.max(0, current);
  for (let offset = 0; offset < count; offset++) {
    const index = (start + offset) % count;
    if ((isEnabled?.(index) ?? true) && folded(labelOf(index).slice(0, prefix.length + 16)).startsWith(prefix))
      return { typed, index };
  }
  return { typed, index: undefined };
}
