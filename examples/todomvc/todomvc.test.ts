import { expectScreenshot, launchHeadless } from 'casement/testing';
import { expect, onTestFinished, test } from 'vitest';
import { app } from './app.ts';
import { programs } from './programs.ts';

async function start(titles = [], options = {}) {
  const running = launchHeadless(app, programs, options);
  onTestFinished(() => running.close());
  const ui = await running.open('todos');
  for (const title of titles) {
    await ui.fill('new-todo', title);
    await ui.keys('Enter');
  }
  return ui;
}

const titlesIn = (ui) => ui.find({ role: 'text' }).flatMap(({ id, text }) => (id?.endsWith('.title') ? text : []));

async function pressKeys(ui, keys) {
  for (const key of keys.split(' ')) await ui.keys(key);
}

test('a todo is trimmed, and a blank one is not added', async () => {
  const ui = await start(['  Milk ', '   ']);
  expect([titlesIn(ui), ui.node('todo-count').text]).toEqual([['Milk'], '1 item left']);
});

test.each([
  ['Enter saves it, trimmed', ' Oats ', (ui) => ui.keys('Enter'), ['Oats', 'Eggs'], 'todo.1.rename'],
  ['Escape drops it', 'Oats', (ui) => ui.keys('Escape'), ['Milk', 'Eggs'], 'todo.1.rename'],
  ['Tab saves it', 'Oats', (ui) => ui.keys('Tab'), ['Oats', 'Eggs'], 'todo.2.toggle'],
  ['a click on a control saves it', 'Oats', (ui) => ui.click('new-todo'), ['Oats', 'Eggs'], 'new-todo'],
  ['a click on nothing saves it', 'Oats', (ui) => ui.click({ x: 5, y: 500 }), ['Oats', 'Eggs'], undefined],
  ['an edit of another saves it', 'Oats', (ui) => ui.click('todo.2.rename'), ['Oats'], 'todo.2.edit'],
  ['no text deletes the todo', ' ', (ui) => ui.keys('Enter'), ['Eggs'], 'todo.2.toggle'],
])('in an edit, %s', async (_, typed, end, titles, focused) => {
  const ui = await start(['Milk', 'Eggs']);
  await ui.click('todo.1.title', { clicks: 2 });
  expect(ui.focused()).toMatchObject({ name: 'Edit', value: 'Milk' });
  await ui.fill('todo.1.edit', typed);
  await end(ui);
  expect(titlesIn(ui)).toEqual(titles);
  if (focused) expect(ui.focused().id).toBe(focused);
});

test('the keyboard alone completes, renames, filters, clears and deletes, and never loses the focus', async () => {
  const ui = await start(['Milk', 'Eggs', 'Tea']);
  await pressKeys(ui, 'Tab Space Tab Tab Tab F2');
  await ui.type('Bread');
  await pressKeys(ui, 'Enter Tab Tab Tab Tab Tab Tab Enter');
  expect([titlesIn(ui), ui.focused()]).toMatchObject([['Bread', 'Tea'], { name: 'Active', current: 'page' }]);
  await pressKeys(ui, 'Tab Tab Enter');
  expect(ui.focused().id).toBe('new-todo');
  await pressKeys(ui, 'Tab Tab Tab Enter');
  expect([titlesIn(ui), ui.focused().id]).toEqual([['Tea'], 'todo.3.delete']);
  await ui.keys('Enter');
  expect([titlesIn(ui), ui.focused().id, ui.app.log]).toEqual([[], 'new-todo', []]);
});

test('the todos outlive a window that the user closes', async () => {
  const ui = await start(['Milk']);
  await ui.press('todo.1.toggle');
  await ui.close();
  const again = await start([], { storage: ui.app.storage });
  expect([titlesIn(again), again.node('todo.1.toggle').checked]).toEqual([['Milk'], true]);
});

test('a crash keeps the filter, the draft and an open edit', async () => {
  const ui = await start(['Milk']);
  await ui.press('filter.active');
  await ui.fill('new-todo', 'Eg');
  await ui.press('todo.1.rename');
  await ui.fill('todo.1.edit', 'Oat milk');
  await ui.app.advance(250);
  await ui.crash();
  const again = await ui.app.window('todos');
  expect([again.node('filter.active').current, again.node('new-todo').value, again.focused()]).toMatchObject([
    'page',
    'Eg',
    { id: 'todo.1.edit', value: 'Oat milk' },
  ]);
});

test('a change that cannot be saved stays on screen, and says so', async () => {
  const ui = await start(['Milk'], {
    services: { 'settings.set': () => Promise.reject(new Error('The disk is full.')) },
  });
  expect([titlesIn(ui), ui.find({ role: 'alert' }).length]).toEqual([['Milk'], 1]);
});

test.each(['light', 'dark'])('in %s it looks as it did', async (scheme) => {
  const ui = await start(['Buy oat milk', 'Feed the cat', 'Book the dentist', 'Water the plants'], { scheme });
  await ui.press('todo.2.toggle');
  await ui.press('todo.4.rename');
  await ui.hover('todo.3.title');
  await expectScreenshot(ui, new URL(`baselines/${scheme}.png`, import.meta.url));
});
