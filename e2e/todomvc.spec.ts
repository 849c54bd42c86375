import { violations } from './axe.ts';
import { expect, test, windowTitled } from './fixtures.ts';

// These are written as for a TodoMVC in the DOM: stock locators by role, label and text.

const TODOS = ['buy some cheese', 'feed the cat', 'book a doctors appointment'];

async function start(launch, titles = TODOS) {
  const app = await launch('todomvc');
  const page = await windowTitled(app, 'TodoMVC');
  const newTodo = page.getByPlaceholder('What needs to be done?');
  for (const title of titles) {
    await newTodo.fill(title);
    await newTodo.press('Enter');
  }
  return { app, page, newTodo, items: page.getByRole('listitem') };
}

test('todos are added, completed, filtered, cleared and deleted', async ({ launch }) => {
  const { page, newTodo, items } = await start(launch, [`  ${TODOS[0]} `, ...TODOS.slice(1)]);
  await expect(items).toHaveText(TODOS);
  await expect(newTodo).toBeEmpty();
  await expect(page.getByText('3 items left')).toBeVisible();

  const toggleAll = page.getByLabel('Mark all as complete');
  await toggleAll.check();
  await expect(page.getByRole('checkbox', { name: 'Toggle Todo', checked: true })).toHaveCount(3);
  await items.first().getByRole('checkbox').uncheck();
  await expect(toggleAll).not.toBeChecked();
  await expect(page.getByTestId('todo-count')).toHaveText('1 item left');
  await items.first().getByLabel('Toggle Todo').check();
  await expect(toggleAll).toBeChecked();
  await toggleAll.uncheck();
  await expect(page.getByRole('button', { name: 'Clear completed' })).toBeHidden();

  await items.filter({ hasText: TODOS[1] }).getByRole('checkbox').check();
  await page.getByRole('link', { name: 'Active' }).click();
  await expect(items).toHaveText([TODOS[0], TODOS[2]]);
  await page.getByRole('link', { name: 'Completed' }).click();
  await expect(items).toHaveText([TODOS[1]]);
  await expect(page.getByRole('link', { name: 'Completed' })).toHaveAttribute('aria-current', 'page');
  await page.getByRole('link', { name: 'All' }).click();

  await page.getByRole('button', { name: 'Clear completed' }).click();
  await items.first().hover();
  await items.first().getByRole('button', { name: 'Delete' }).click();
  await expect(items).toHaveText([TODOS[2]]);
});

test('a double click edits: Enter and blur save, Escape cancels, and no text deletes', async ({ launch }) => {
  const { page, newTodo, items } = await start(launch);
  const editor = items.nth(1).getByRole('textbox', { name: 'Edit' });
  const edit = async (text) => {
    await items.nth(1).dblclick();
    await expect(editor).toBeFocused();
    await editor.fill(text);
  };

  await page.getByText(TODOS[1]).dblclick();
  await expect(editor).toHaveValue(TODOS[1]);
  await expect(items.nth(1).getByRole('checkbox')).toBeHidden();
  await editor.fill('   buy some sausages   ');
  await editor.press('Enter');
  await expect(items).toHaveText([TODOS[0], 'buy some sausages', TODOS[2]]);

  await edit('never mind');
  await editor.press('Escape');
  await expect(items.nth(1)).toHaveText('buy some sausages');

  await edit('saved by the focus');
  await newTodo.focus();
  await expect(items.nth(1)).toHaveText('saved by the focus');

  await edit('saved by a click');
  await page.getByRole('heading', { name: 'todos' }).click();
  await expect(items.nth(1)).toHaveText('saved by a click');

  await edit('');
  await editor.press('Enter');
  await expect(items).toHaveText([TODOS[0], TODOS[2]]);
});

test('todos are back after the window is closed, with no axe-core violation', async ({ launch }) => {
  const first = await start(launch);
  await first.items.first().getByRole('checkbox').check();
  const closed = first.app.waitForEvent('close');
  await first.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .find((window) => window.isVisible())
      .close(),
  );
  await closed;

  const { page, items } = await start(launch, []);
  await expect(items).toHaveText(TODOS);
  await expect(items.first().getByRole('checkbox')).toBeChecked();
  expect(await violations(page)).toEqual([]);
});
