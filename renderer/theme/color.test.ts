import { expect, test } from 'vitest';
import { blend, faded } from './color.ts';

test.each([
  ['#fff', '#ffffff80'],
  ['#f008', '#ff000044'],
  ['#102030', '#10203080'],
  ['#10203080', '#10203040'],
])('%s at half its strength is %s', (color, half) => {
  expect(faded(color, 0.5)).toBe(half);
});

test("a theme's short colours blend like long ones", () => {
  expect(blend('#000', '#fff8', 0.2)).toBe('#333333e7');
});
