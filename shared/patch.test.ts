import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { applyPatches, diff, isSameJson, patch } from './patch.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const roundTrip = (before, after) => applyPatches(before, z.parse(z.array(patch), viaJson(diff(before, after))));

// Few keys and few values, so that two random values have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1.5, '', 'a'),
    fc
      .array(fc.constantFrom('😀', '😁', '𐘀', 'x'.repeat(300), '\u001E'), { maxLength: 6 })
      .map((parts) => parts.join('')),
    fc.array(tie('json'), { maxLength: 4 }),
    fc
      .array(fc.tuple(fc.constantFrom('a', '0', '__proto__', 'constructor'), tie('json')), { maxLength: 4 })
      .map(Object.fromEntries),
  ),
}));

/** As text with sorted keys, since a matcher would take `constructor` and `__proto__` for more than data. */
const canonical = (value) =>
  JSON.stringify(value, (_, item) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(
          Object.keys(item)
            .sort()
            .map((key) => [key, item[key]]),
        )
      : item,
  );

test('patches lead from any JSON value to any other, also through JSON, and change neither', () => {
  const property = fc.property(json, json, (before, after) => {
    const texts = [before, after].map(canonical);
    expect(canonical(roundTrip(before, after))).toBe(texts[1]);
    expect([before, after].map(canonical)).toEqual(texts);
    expect([isSameJson(before, after), diff(after, viaJson(after))]).toEqual([texts[0] === texts[1], []]);
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test('a splice may split a surrogate pair', () => {
  const [before, after] = ['😀', '😁'].map((emoji) => 'x'.repeat(300) + emoji);
  expect([diff(before, after)[0].insert, roundTrip(before, after)]).toEqual(['\uDE01', after]);
});

test('an edit anywhere in a long string or array makes a small patch', () => {
  const text = 'abcdefg'.repeat(5000);
  const items = Array.from({ length: 3000 }, (_, id) => ({ id }));
  const property = fc.property(fc.nat(35_000), fc.nat(3), fc.string(), (at, remove, insert) => {
    const after = {
      text: text.slice(0, at) + insert + text.slice(at + remove),
      items: structuredClone(items).toSpliced(at % 3000, remove, { id: insert }),
    };
    expect(JSON.stringify(diff({ text, items }, after)).length).toBeLessThan(200);
    expect(JSON.stringify(roundTrip({ text, items }, after))).toBe(JSON.stringify(after));
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
});

test('an array in which everything has moved is one patch', () => {
  const items = Array.from({ length: 1000 }, (_, id) => id);
  expect(diff(items, [...items.slice(1), 1000])).toHaveLength(1);
});

const cycle = {};
cycle.self = cycle;

test.each([[new Date(0)], [new Map()], [NaN], [1n], [() => {}], [[undefined]], [new Uint8Array(1)], [cycle]])(
  'what JSON cannot hold is refused with its place: %o',
  (value) => {
    for (const before of [undefined, { a: [] }, { a: [[1]] }, { a: [{}] }])
      expect(() => diff(before, { a: [value] })).toThrow(/The value at "a.*" cannot be stored/);
  },
);

test.each([
  [{ path: ['a', 1], value: 1 }],
  [{ path: ['b', 'c'], value: 1 }],
  [{ path: ['__proto__', 'polluted'], value: 1 }],
  [{ path: ['a'], at: 0, remove: 0, insert: 'text' }],
])('%j does not fit', (change) => {
  expect(() => applyPatches({ a: [0] }, [change])).toThrow('does not fit');
});
