import { expect, onTestFinished, test, vi } from 'vitest';
import { graphemeBoundaries, wordStarts } from './boundaries.ts';
import { lineStarts } from './line-breaks.ts';

const segments = (text, granularity) => [...new Intl.Segmenter(undefined, { granularity }).segment(text)];

test.each([0, 1, 2, 3, 5, 8])('a long text has the boundaries that it has when taken whole, shifted by %i', (shift) => {
  const text = `${'x'.repeat(shift)}${'👩‍👩‍👧🇳🇴🇸🇪e\u0301👍🏽 ภาษาไทย\r\n'.repeat(100)}a${'\u0301'.repeat(2000)}b`;
  expect(graphemeBoundaries(text)).toEqual([...segments(text, 'grapheme').map(({ index }) => index), text.length]);
  expect(wordStarts(text)).toEqual(
    segments(text, 'word').flatMap(({ index, isWordLike }) => (isWordLike ? index : [])),
  );
});

test('wrapping Thai without spaces never gives the segmenter all of it, which takes quadratic time', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  onTestFinished(() => segment.mockRestore());
  const starts = lineStarts('ภาษา'.repeat(2500), (from, to) => to - from, 42);
  expect(starts).toEqual(Array.from({ length: 250 }, (_, line) => line * 40));
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(1000);
});
