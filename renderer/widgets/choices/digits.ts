const numerals = new Map<string, readonly string[]>();

/** A typed text with the language's own digits and full-width forms as ASCII, and without marks of direction. */
export function withAsciiDigits(text: string, language: string): string {
  const digits = numerals.get(language) ?? Array.from({ length: 10 }, (_, digit) => digit.toLocaleString(language));
  numerals.set(language, digits);
  return text
    .replaceAll(/[\uFF01-\uFF5E\s]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/\P{ASCII}/gu, (character) =>
      digits.includes(character) ? `${digits.indexOf(character)}` : character,
    );
}
