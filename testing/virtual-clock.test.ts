import { expect, test } from 'vitest';
import { VirtualClock } from './virtual-clock.ts';

test('never goes back, for a timer that is overdue or for a bad step', async () => {
  const clock = new VirtualClock();
  const [start, seen] = [clock.now(), []];
  for (const delay of [5, -100, NaN]) clock.after(delay, () => seen.push(clock.now() - start));
  await clock.advance(10);
  for (const step of [-1, NaN, undefined]) await expect(clock.advance(step)).rejects.toThrow('0 ms or more');
  expect([seen, clock.now() - start]).toEqual([[0, 0, 5], 10]);
});
