import { graphemeEnd } from './boundaries.ts';

/** A text without the spaces at its end, but for one that is part of a grapheme, as after an Arabic number sign. */
export function withoutEndSpaces(text: string): string {
  const { length } = text.trimEnd();
  return text.slice(0, length > 0 && length < text.length ? graphemeEnd(text, length - 1) : length);
}
