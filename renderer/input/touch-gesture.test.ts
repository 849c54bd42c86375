import { expect, test } from 'vitest';
import { TouchGesture } from './touch-gesture.ts';

const [rest, across, down] = [
  { x: 3, y: 3 },
  { x: 20, y: 5 },
  { x: 5, y: 20 },
];
const DRAG = 'pointer-down pointer-move pointer-up pointer-leave';
const MENU = 'context-menu pointer-leave';

test.each([
  ['an unsteady tap is the browser’s', 'both', [rest], '', false],
  ['a swipe is the browser’s, however long it lasts', undefined, [down, 'hold'], '', false],
  ['a swipe along a slider drags it', 'horizontal', [across], DRAG, true],
  ['a swipe across a slider scrolls, even if it turns', 'horizontal', [down, across], '', false],
  ['a swipe on a card scrolls', 'held', [across], '', false],
  ['a card that is held is dragged', 'held', ['hold', down], DRAG, true],
  ['a card that is held and let go shows its menu', 'held', ['hold', rest], MENU, true],
  ['a long press shows one menu', undefined, ['hold', 'hold', down], MENU, true],
])('%s', (_, drag, steps, events, isTaken) => {
  const sent = [];
  const from = { x: 0, y: 0 };
  const gesture = new TouchGesture(from, drag && { drag, at: from }, ({ type }) => sent.push(type) > 0);
  for (const step of steps) {
    if (step === 'hold') gesture.hold();
    else gesture.move(step);
  }
  expect([gesture.lift(from), sent.join(' ')]).toEqual([isTaken, events]);
});

test('a drag that the system takes over is cancelled, and not released', () => {
  const sent = [];
  const gesture = new TouchGesture(rest, { drag: 'both', at: rest }, ({ type }) => sent.push(type) > 0);
  gesture.move(down);
  gesture.cancel();
  expect(sent).toEqual(['pointer-down', 'pointer-move', 'pointer-cancel', 'pointer-leave']);
});
