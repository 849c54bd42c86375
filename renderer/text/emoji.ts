import { embeddingLevels, visualOrder } from './bidi.ts';
import { graphemeBoundaries } from './boundaries.ts';
import type { Direction } from './direction.ts';

/** A part of a line that goes in one direction, and is all emoji or has none that need help. */
export interface EmojiPart {
  readonly text: string;
  readonly isEmoji: boolean;
  readonly level: number;
}

const MAY_HAVE_EMOJI = /[\u231a-\u2b55]|\ufe0f/;
/** Emoji that text fonts have too, such as ❤️ and ⬜. No text font has those beyond the basic plane. */
const AMBIGUOUS = /\p{Emoji}\ufe0f|(?=[\u231a-\u2b55])\p{Emoji_Presentation}(?!\ufe0e)/u;

/**
 * Whether a text has emoji that must be given the colour font by name. A canvas takes each character from the first font
 * that has it, and before Chromium 131 even if U+FE0F asks for colour.
 */
export function hasAmbiguousEmoji(text: string): boolean {
  return MAY_HAVE_EMOJI.test(text) && AMBIGUOUS.test(text);
}

/** Splits a line around those emoji. With a direction it also splits where that changes, and goes from left to right. */
export function emojiParts(line: string, direction?: Direction): EmojiPart[] {
  const levels = direction && embeddingLevels(line, direction);
  const parts: EmojiPart[] = [];
  let from = 0;
  for (const to of graphemeBoundaries(line).slice(1)) {
    const text = line.slice(from, to);
    const part = { text, isEmoji: hasAmbiguousEmoji(text), level: levels?.[from] ?? 0 };
    const last = parts.at(-1);
    if (last?.isEmoji === part.isEmoji && last.level === part.level)
      parts[parts.length - 1] = { ...last, text: last.text + text };
    else parts.push(part);
    from = to;
  }
  return visualOrder(parts);
}
