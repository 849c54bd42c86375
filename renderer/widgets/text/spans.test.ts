import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SkiaSession } from '../../../testing/skia-renderer.ts';
import { show } from '../../headless.fixture.ts';
import { button, column, FONTS, text } from '../../index.ts';
import { placeSpans, plainText, wrapSpans } from './spans.ts';

const content = [
  'Read ',
  { id: 'terms', text: 'the terms and all of the conditions', onPress: 'terms' },
  ', or ',
  { text: 'just', weight: 700 },
  ' the ',
  { id: 'summary', text: 'summary', onPress: 'summary' },
  '.',
];

const links = (props?) =>
  show({}, () =>
    column({ padding: 10 }, [
      text({ id: 'text', width: 160, ...props }, content),
      button({ id: 'after', label: 'After', onPress: 'after' }),
    ]),
  );

test('a text is read in order, with each link whole and once', async () => {
  const { ui } = await links();
  expect(ui.node('text').children.map(({ role, text: said }) => [role, said])).toEqual([
    ['text', 'Read '],
    ['link', 'the terms and all of the conditions'],
    ['text', ', or just the '],
    ['link', 'summary'],
    ['text', '.'],
  ]);
  expect(await ui.audit()).toEqual([]);
});

test('Tab stops once at each link, and Enter follows it but Space does not', async () => {
  const { ui, sent } = await links();
  await ui.keys('Tab', 'Space', 'Enter', 'Tab', 'Enter', 'Tab');
  await ui.press('terms');
  expect([sent, ui.focused().id]).toEqual([['terms', 'summary', 'terms'], 'after']);
});

test('a wrapped link takes the pointer on each of its lines, and the text around it does not', async () => {
  const { ui, sent } = await links();
  const cursors = [];
  for (const at of [
    { x: 14, y: 20 },
    { x: 80, y: 20 },
    { x: 14, y: 40 },
  ]) {
    await ui.click(at);
    cursors.push(ui.surface.cursor);
  }
  expect([sent, cursors]).toEqual([
    ['terms', 'terms'],
    ['default', 'pointer', 'pointer'],
  ]);
});

test('a line limit hides later links from the pointer and from Tab, and a screen reader still gets all the words', async () => {
  const { ui } = await links({ lines: 1 });
  await ui.keys('Tab', 'Tab');
  expect([ui.node('text').bounds.height, ui.focused().id]).toEqual([20, 'after']);
  expect(
    ui
      .node('text')
      .children.map((part) => part.text)
      .join(''),
  ).toBe(plainText(content));
});

const { text: system } = new SkiaSession();

function wrap(spans, maxWidth, maxLines?) {
  return wrapSpans(system, plainText(spans), placeSpans(spans, FONTS.body), { maxWidth, maxLines, direction: 'ltr' });
}

test('an ellipsis takes the style of the span that it ends, and fits', () => {
  const [{ line }, ...more] = wrap(['Plain ', { text: 'and then bold for a long way', weight: 700 }, ' plain'], 120, 1);
  expect(more).toEqual([]);
  expect(line.runs.at(-1)).toMatchObject({ text: expect.stringMatching(/^and.*…$/), font: { weight: 700 } });
  expect(line.width).toBeLessThanOrEqual(120);
});

const PIECES = [
  'a',
  'word',
  ' ',
  '-',
  '\u0301',
  '\u200d',
  '\ufe0f',
  '語',
  '。',
  'ᄒ',
  'ᅡ',
  'ᆫ',
  'क्षि',
  'ि',
  'น้ำ',
  'ภาษา',
  'مَرْ',
  'שָׁ',
  '\u0600',
  '👩‍👩‍👧',
  '🇳🇴',
  '🇳',
  '👍',
  '🏽',
  '🫱🏽‍🫲🏿',
  '1️⃣',
  '\t',
];

test('neither wrapping nor an ellipsis ever splits a grapheme, even one that two spans share', () => {
  const span = fc.record({ text: fc.constantFrom(...PIECES), weight: fc.constantFrom(400, 400, 700) });
  const spans = fc.array(span, { minLength: 1, maxLength: 24, size: 'max' });
  const limit = fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined, freq: 2 });
  const property = fc.property(spans, fc.integer({ min: 1, max: 120 }), limit, (all, width, lines) => {
    const whole = plainText(all);
    const edges = [...new Intl.Segmenter().segment(whole)].map(({ index }) => index).concat(whole.length);
    for (const { line } of wrap(all, width, lines)) {
      expect(edges).toContain(line.from);
      expect(edges).toContain(line.paragraph.text.slice(0, line.to).replace(/…$/, '').length);
    }
    expect(edges).toContain(system.fit(whole, FONTS.body, width).replace(/…$/, '').length);
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});
