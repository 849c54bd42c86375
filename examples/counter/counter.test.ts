import { openHeadless } from 'casement/testing';
import { expect, test } from 'vitest';
import { counter } from './counter.ts';

test('each press adds one', async () => {
  const ui = await openHeadless(counter);
  await ui.press('counter.add');
  await ui.click('counter.add');
  expect(ui.node('counter.value').text).toBe('Count: 2');
});
