import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clamp } from '../../shared/geometry.ts';
import { MAX_DOM_EXTENT, RebasedAxis } from './rebased-axis.ts';

const VIEW = 700;
const DOM_RANGE = MAX_DOM_EXTENT - VIEW;

/** Moves the DOM scroller as the browser would, and lets the runtime answer. */
function scrollBy(axis, extent, delta) {
  axis.read(clamp(axis.dom + delta, 0, Math.min(extent, MAX_DOM_EXTENT) - VIEW));
  axis.write(axis.offset, VIEW, extent, 1);
}

test('ordinary scrolling is exact from any offset, and reaches both ends', () => {
  const extents = fc.constantFrom(5000, MAX_DOM_EXTENT + 10, 32_000_036, 3e9);
  const runs = fc.array(fc.tuple(fc.integer({ min: -20_000, max: 20_000 }), fc.nat(80)), { maxLength: 6 });
  fc.assert(
    fc.property(extents, fc.nat(100), runs, (extent, percent, moves) => {
      const axis = new RebasedAxis();
      let expected = Math.round(((extent - VIEW) * percent) / 100);
      axis.write(expected, VIEW, extent, 1);
      for (const delta of moves.flatMap(([step, times]) => Array(times).fill(step))) {
        scrollBy(axis, extent, delta);
        expected = clamp(expected + delta, 0, extent - VIEW);
        if (axis.offset !== expected || axis.dom < 0 || axis.dom > DOM_RANGE) return false;
      }
      return true;
    }),
    { seed: 1 },
  );
});

test('a jump of the DOM scroller lands at the same share of the whole', () => {
  const axis = new RebasedAxis();
  const extent = 32_000_000 + VIEW;
  axis.write(0, VIEW, extent, 1);
  const offsets = [DOM_RANGE, DOM_RANGE / 2, 0].map((dom) => {
    scrollBy(axis, extent, dom - axis.dom);
    return axis.offset;
  });
  expect(offsets).toEqual([32_000_000, 16_000_000, 0]);
});

test('content that shrinks drops its base', () => {
  const axis = new RebasedAxis();
  axis.write(20_000_000, VIEW, 32_000_000, 1);
  expect(axis.write(300, VIEW, 1000, 1)).toBe(true);
  expect([axis.base, axis.dom]).toEqual([0, 300]);
});

test('an element is in view only where it really is, and scrolling it into view leads to it', () => {
  const extents = fc.constantFrom(5000, MAX_DOM_EXTENT + 10, 2_000_000, 32_000_036);
  const shares = fc.oneof(fc.constantFrom(0, 1e6), fc.nat(1e6)).map((millionths) => millionths / 1e6);
  fc.assert(
    fc.property(extents, shares, shares, fc.constantFrom(0, 0.5, 1), (extent, from, to, align) => {
      const axis = new RebasedAxis();
      const row = { start: Math.round((extent - 32) * to), length: 32 };
      axis.write(Math.round((extent - VIEW) * from), VIEW, extent, 1);
      const shownAt = () => axis.place(row) - axis.dom;
      if (shownAt() > -32 && shownAt() < VIEW) expect(shownAt()).toBe(row.start - axis.offset);

      axis.read(clamp(axis.place(row) - (VIEW - 32) * align, 0, Math.min(extent, MAX_DOM_EXTENT) - VIEW), () => [row]);
      axis.write(axis.offset, VIEW, extent, 1);
      expect(shownAt()).toBe(row.start - axis.offset);
      expect(shownAt()).toBe(clamp(shownAt(), 0, VIEW - 32));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
