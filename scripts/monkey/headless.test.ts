import { expect, test } from 'vitest';
import { runHeadless } from './headless.ts';
import { sharesOf } from './plan.ts';

test.each(sharesOf(1200))('%s comes through %i random steps without a fault', async (example, steps) => {
  const faults = [];
  await runHeadless(example, { steps, seed: 1 }, (error) => faults.push(error.message));
  expect(faults.join('\n\n')).toBe('');
});
