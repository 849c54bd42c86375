import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cascaded, reachable, withoutDrift } from './placement.ts';

const rect = (x, y, width, height) => ({ x, y, width, height });
const MAIN = rect(0, 30, 1920, 1050);
const LEFT = rect(-1280, -200, 1280, 1000);

test.each([
  ['on a screen stays', rect(100, 100, 800, 600), [MAIN], rect(100, 100, 800, 600)],
  ['at negative coordinates stays', rect(-1200, -150, 800, 600), [MAIN, LEFT], rect(-1200, -150, 800, 600)],
  ['across two screens stays', rect(-400, 100, 800, 600), [MAIN, LEFT], rect(-400, 100, 800, 600)],
  ['on a missing monitor is centred', rect(-1200, -150, 800, 600), [MAIN], rect(560, 255, 800, 600)],
  ['with its title bar out of reach moves down', rect(100, -50, 800, 600), [MAIN], rect(100, 30, 800, 600)],
  ['with only a sliver showing moves in', rect(1900, 100, 800, 600), [MAIN], rect(1120, 100, 800, 600)],
  ['that is too large shrinks', rect(0, 30, 3000, 2000), [MAIN], MAIN],
  [
    'that is higher than its screen shrinks, whatever lies beside that',
    rect(9, 30, 800, 1250),
    [MAIN, LEFT],
    rect(9, 30, 800, 1050),
  ],
  ['with no screen at all stays', rect(5, 5, 800, 600), [], rect(5, 5, 800, 600)],
])('a window %s', (_, bounds, screens, expected) => {
  expect(reachable(bounds, screens)).toEqual(expected);
});

test('any window ends with its top edge on a screen, and then moves no more', () => {
  const [at, extent] = [fc.integer({ min: -4000, max: 4000 }), fc.integer({ min: 50, max: 4000 })];
  const screens = fc.subarray([MAIN, LEFT], { minLength: 1 });
  const property = fc.property(at, at, extent, extent, screens, (x, y, width, height, areas) => {
    const placed = reachable(rect(x, y, width, height), areas);
    const holdsEdge = (area) =>
      placed.y >= area.y - 2 &&
      placed.y < area.y + area.height &&
      Math.min(placed.x + placed.width, area.x + area.width) - Math.max(placed.x, area.x) >= 50;
    expect([areas.some(holdsEdge), reachable(placed, areas)]).toEqual([true, placed]);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('a new window steps past those that it would hide', () => {
  const others = [rect(128, 129, 10, 10), rect(100, 100, 800, 600)];
  expect(cascaded(rect(100, 100, 800, 600), others, [MAIN])).toEqual(rect(156, 156, 800, 600));
  expect(cascaded(MAIN, [MAIN], [MAIN])).toEqual(MAIN);
});

test.each([1.1, 1.25, 1.5, 1.75])(
  'fifty restores at a scale of %d cause no drift, and a move is still seen',
  (scale) => {
    const down = (value) => Math.floor(Math.floor(value * scale) / scale);
    const up = (value) => Math.ceil(Math.ceil(value * scale) / scale);
    const start = rect(101, 203, 801, 599);
    let saved = start;
    for (let launch = 0; launch < 50; launch++) {
      const given = reachable(saved, [MAIN]);
      saved = withoutDrift(given, rect(down(given.x), down(given.y), up(given.width), up(given.height)));
    }
    expect([saved, withoutDrift(start, { ...start, x: 111 }).x]).toEqual([start, 111]);
  },
);
