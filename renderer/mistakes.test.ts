import { expect, test } from 'vitest';
import { open } from './headless.fixture.ts';
import { button, column, defineProgram, every, text } from './index.ts';

const view = () => button({ id: 'go', label: 'Go', onPress: 'go' });

// `casement dev` checks no types, so these reach the runtime.
test.each([
  ['must return an array: [model, ...effects]', { update: (count) => count + 1 }],
  ['must return an array: [model, ...effects]', { update: () => 'text' }],
  ['A string is not a view', { view: (count) => column({}, [view(), count ? 'One' : text({}, 'None')]) }],
  ['An array is not a view', { view: (count) => column({}, [view(), count > 0 && [text({}, 'One')]]) }],
  ['There is no colour "red"', { view: (count) => column({}, [view(), count > 0 && text({ color: 'red' }, 'One')]) }],
  ['The interval of "tick" is NaN ms', { subscriptions: (count) => (count ? [every('tick', NaN, () => 1)] : []) }],
])('a common mistake is reported as: %s', async (message, mistake) => {
  const ui = await open(defineProgram({ init: () => [0], update: (count) => [count + 1], view, ...mistake }));
  await ui.press('go');
  expect(ui.app.log.join('\n')).toContain(message);
  expect(ui.find({ id: 'casement.error' })).toHaveLength(1);
});
