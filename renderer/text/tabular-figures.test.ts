import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { SkiaSession } from '../../testing/skia-renderer.ts';
import { FONTS } from './font.ts';
import { withTabularFigures } from './tabular-figures.ts';

const { text } = new SkiaSession();

function drawn(string, fontVariantNumeric) {
  const context = createCanvas(300, 50).getContext('2d');
  Object.assign(context, { font: `40px ${text.families}`, fontVariantNumeric });
  context.fillText(string, 2, 40);
  return context.canvas.toDataURL();
}

test("the private code points draw what Inter's own tabular feature does", () => {
  expect(drawn(withTabularFigures('0123456789'), 'normal')).toBe(drawn('0123456789', 'tabular-nums'));
});

test('a tabular font measures all digits alike, apart from the same font without it', () => {
  const widthsIn = (font) => new Set(['1,111.1', '7,407.4'].map((number) => text.width(number, font))).size;
  expect([widthsIn(FONTS.body), widthsIn({ ...FONTS.body, tabular: true })]).toEqual([2, 1]);
});
