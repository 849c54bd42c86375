import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SkiaSession } from '../../testing/skia-renderer.ts';
import { FONTS } from './font.ts';

const { text } = new SkiaSession();
const font = FONTS.body;
const pieces = fc.constantFrom('a', 'W', 'il', '->', '1', ' ', 'é', 'e\u0301', '日本', '👩‍👩‍👧', 'word ');
const strings = fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
const boundaries = (string) =>
  new Set([...new Intl.Segmenter().segment(string)].map(({ index }) => index)).add(string.length);

test('fitted text is whole if it fits, and otherwise ends in an ellipsis after a whole grapheme', () => {
  fc.assert(
    fc.property(strings, fc.integer({ min: 20, max: 300 }), (string, width) => {
      const fitted = text.fit(string, font, width);
      expect(text.width(fitted, font)).toBeLessThanOrEqual(width + 1);
      expect(fitted === string).toBe(text.width(string, font) <= width + 0.01);
      expect(boundaries(string)).toContain(fitted.replace('…', '').length);
    }),
    { seed: 1 },
  );
});

test('wrapped lines fit, and lose nothing but the spaces at their ends', () => {
  fc.assert(
    fc.property(strings, fc.integer({ min: 60, max: 300 }), (string, width) => {
      const lines = text.wrap(string, font, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(string.replaceAll(' ', ''));
      for (const line of lines) expect(text.width(line, font)).toBeLessThanOrEqual(width + 0.01);
    }),
    { seed: 1 },
  );
});

test('text breaks between words and at line breaks, and the last line allowed shows that there is more', () => {
  expect(text.wrap('one two three\r\n\nfour', font, 60)).toEqual(['one two', 'three', '', 'four']);
  expect(text.wrap('one\ntwo\nthree', font, 60, 2)).toEqual(['one', 'two…']);
});
