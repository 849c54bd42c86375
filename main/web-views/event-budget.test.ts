import { expect, test } from 'vitest';
import { EventBudget } from './event-budget.ts';

/** How many events of a length are taken, of 100,000 that come this many milliseconds apart after a quiet hour. */
function taken(length, apart) {
  let now = 0;
  const budget = new EventBudget(() => now);
  now += 3_600_000;
  let count = 0;
  for (; count < 100_000 && budget.spend(length); count++) now += apart;
  return count;
}

test('a steady page goes on for ever, and a flood is cut short, the sooner if its messages are long', () => {
  expect([taken(100, 1), taken(100, 0), taken(1024 * 1024, 0)]).toEqual([100_000, 10_000, 38]);
});
