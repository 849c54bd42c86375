/** Controls, line breaks, the marks that reorder text, and the tag characters, which do not show. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu;

/** A text with an escape for each character that could break or disguise its line. */
export function oneLine(text: string): string {
  return text.replaceAll(UNSAFE, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );
}

/** A text as a JSON string on one line. A longer one than `max` is cut, and followed by its length. */
export function quote(text: string, max = Infinity): string {
  if (text.length <= max) return oneLine(JSON.stringify(text));
  return `${quote(text.slice(0, max).replace(/\p{Surrogate}$/u, ''))}…(${text.length} chars)`;
}

/** A name as it is, or quoted if it could be taken for more than one word. */
export function word(name: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(name) ? name : quote(name);
}
