import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SkiaSession } from '../../testing/skia-renderer.ts';
import { placeSpans, wrapSpans } from '../widgets/text/spans.ts';
import { FONTS } from './font.ts';

const { text } = new SkiaSession();
const font = FONTS.body;
const wrap = (string, maxWidth, maxLines?) =>
  wrapSpans(text, string, placeSpans(string, font), { maxWidth, maxLines, direction: 'ltr' }).map(({ line }) =>
    line.paragraph.text.slice(line.from, line.to).trimEnd(),
  );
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
      const lines = wrap(string, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(string.replaceAll(' ', ''));
      for (const line of lines) expect(text.width(line, font)).toBeLessThanOrEqual(width + 1);
      let offset = 0;
      for (const line of lines) {
        offset = string.indexOf(line, offset);
        expect(boundaries(string)).toContain(offset);
        offset += line.length;
      }
    }),
    { seed: 1 },
  );
});

test('text breaks between words and at line breaks, and the last line allowed shows that there is more', () => {
  expect(wrap('one two three\r\n\nfour', 60)).toEqual(['one two', 'three', '', 'four']);
  expect(wrap('one\ntwo\nthree', 60, 2)).toEqual(['one', 'two…']);
  expect(wrap('one two three four five', 60, 2)).toEqual(['one two', 'three fo…']);
});

test('scripts without spaces break between their words or characters, but not before a full stop', () => {
  expect(wrap('日本語の文。次', 66)).toEqual(['日本語の', '文。次']);
  expect(wrap('ภาษาไทยง่ายมาก', text.width('ภาษาไทยง่', font))).toEqual(['ภาษาไทย', 'ง่ายมาก']);
});
