import { expect, test } from 'vitest';
import { directionOf } from './direction.ts';

test.each([
  ['', 'ltr'],
  ['12.5', 'ltr'],
  ['abc שלום', 'ltr'],
  ['漢 שלום', 'ltr'],
  ['١٢ abc', 'ltr'],
  ['\u200eשלום', 'ltr'],
  ['שלום abc', 'rtl'],
  ['(12) 😀 مرحبا', 'rtl'],
])('%j runs %s', (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});
