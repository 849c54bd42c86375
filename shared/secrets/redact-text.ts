import { REDACTED } from '../errors.ts';
import { MAY_HOLD_SECRET, SECRET_PATTERNS } from './secret-patterns.ts';

/** A whole mask, or a numbered one in an id, where what follows is the rest of the id and not more of the value. */
const MASK = /^\[redacted(?:\]$|-\d+\])/;

/** Hiding one secret can uncover the edge of another. Only a text that was made to do so needs more rounds than this. */
const MAX_ROUNDS = 6;

/** A text with each secret in it replaced. Doing it twice changes nothing. */
export function redactText(text: string): string {
  return hide(text, () => REDACTED);
}

/** A text with each secret in it replaced by its own mask. */
export function hide(text: string, maskOf: (secret: string) => string): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  let result = text;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = result;
    for (const { pattern, accepts } of SECRET_PATTERNS) {
      if (result.search(pattern) < 0) continue;
      result = result.replace(pattern, (match, first: unknown) => {
        // Without a group, the second argument is the offset.
        const lead = typeof first === 'string' ? first : '';
        const secret = match.slice(lead.length);
        return MASK.test(secret) || accepts?.(secret) === false ? match : lead + maskOf(secret);
      });
    }
    if (result === before) return result;
  }
  return maskOf(text);
}
