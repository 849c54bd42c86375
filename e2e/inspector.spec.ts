import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/root.ts';
import { connectToApp } from '../testing/remote/connect.ts';
import { activate, desktopWindows, pressCloseButton, xdotool } from './desktop.ts';
import { test as base, expect, windowTitled } from './fixtures.ts';
import { outerEnvironment } from './nested-run.ts';
import { native, storedWindows } from './windows.ts';

const SOURCE = join(ROOT, 'e2e/apps/inspected');
const PASSWORD = 'tr0ub4dor&3';

const test = base.extend({
  async running({ folder, launch }, use) {
    const pointer = join(folder, 'channel');
    const app = await launch(join(SOURCE, '.casement/development'), [], { CASEMENT_CHANNEL: pointer });
    const press = async (title, keys) => {
      await expect.poll(desktopWindows).toContain(title);
      await activate(title);
      await xdotool('key', keys);
    };
    const inspect = async (title = 'Sign in', keys = 'ctrl+shift+i') => {
      await press(title, keys);
      const inspector = await windowTitled(app, 'Inspector');
      await expect(inspector.getByTestId('inspector.window')).toHaveText(`Window: ${title}`);
      return inspector;
    };
    await use({ app, login: await windowTitled(app, 'Sign in'), pointer, press, inspect });
  },
});

test.skip(process.platform !== 'linux', 'The shortcut is pressed with xdotool.');

const tab = (inspector, name) => inspector.getByTestId(`inspector.tab.${name}`).click();
const field = (inspector, name) => inspector.getByTestId(`inspector.field.${name}`);
const highlight = (page) => page.locator('casement-highlight');

async function pick(inspector, target) {
  await inspector.getByTestId('inspector.pick').click();
  await expect(target).toHaveCSS('cursor', 'crosshair');
  await target.click();
  await expect(target).not.toHaveCSS('cursor', 'crosshair');
}

async function expectHighlightOn(target) {
  await expect(highlight(target.page())).toHaveCount(1);
  await expect.poll(() => highlight(target.page()).boundingBox()).toEqual(await target.boundingBox());
}

async function signIn(login, user = 'ada') {
  await login.getByTestId('login.user').click();
  await login.keyboard.type(user);
  await login.keyboard.press('Tab');
  await login.keyboard.type(PASSWORD);
  await login.keyboard.press('Enter');
}

test('the app does not know of the inspector, and ends with its own last window', async ({ running, folder }) => {
  const { app, login, pointer, inspect } = running;
  const before = await login.locator('body').ariaSnapshot();
  const inspector = await inspect();
  await inspector.getByRole('treeitem', { name: 'login.submit' }).click();
  await expectHighlightOn(login.getByTestId('login.submit'));
  expect(await login.locator('body').ariaSnapshot()).toBe(before);

  const driver = await connectToApp(pointer);
  await driver.settle();
  expect(driver.windows.map(({ scene }) => scene)).toEqual(['login']);
  await driver.close();
  await expect.poll(() => storedWindows(folder)).toContain('login');
  expect(storedWindows(folder)).not.toContain('inspector');

  const exited = once(app.process(), 'exit');
  await pressCloseButton('Sign in');
  expect(await exited).toEqual([0, null]);
});

test('a page does not get the shortcut, and a quit does not wait for the inspector', async ({ running }) => {
  const { app, login, inspect } = running;
  await login.evaluate(() => addEventListener('keydown', ({ key }) => Object.assign(globalThis, { key })));
  await inspect('Sign in', 'F12');
  expect(await login.evaluate(() => globalThis.key)).toBeUndefined();

  const exited = once(app.process(), 'exit');
  await app.evaluate(({ app: electron }) => void setImmediate(() => electron.quit()));
  expect(await exited).toEqual([0, null]);
});

test('picking and choosing a finding highlight their node, keep the click from the app, and leave nothing behind', async ({
  running,
}) => {
  const { login, inspect, press } = running;
  const inspector = await inspect();
  const submit = login.getByTestId('login.submit');
  await inspector.getByTestId('inspector.pick').click();
  await expect(submit).toHaveCSS('cursor', 'crosshair');
  for (const target of [login.getByTestId('login.user'), submit]) {
    await target.hover();
    await expectHighlightOn(target);
  }
  await login.keyboard.press('Escape');
  await expect(highlight(login)).toHaveCount(0);
  await expect(inspector.getByTestId('inspector.pick')).toHaveText('Pick');

  await pick(inspector, submit);
  await expect(field(inspector, 'id')).toHaveText('login.submit');
  await expect(field(inspector, 'actions')).toHaveText('activate, focus');
  await expect(inspector.getByRole('treeitem', { selected: true })).toHaveText('button Sign in login.submit');
  await expect(login.getByTestId('login.title')).toHaveText('Sign in');

  await tab(inspector, 'audit');
  await inspector.getByRole('option', { name: 'duplicate-id' }).first().click();
  await expect(field(inspector, 'id')).toHaveText('login.hint');
  await expectHighlightOn(login.getByText(await field(inspector, 'text').textContent()));

  await inspector.getByTestId('inspector.pick').click();
  await expect(login.getByTestId('login.submit')).toHaveCSS('cursor', 'crosshair');
  await press('Inspector', 'F12');
  await expect.poll(desktopWindows).toEqual(['Sign in']);
  await expect(login.getByTestId('login.submit')).not.toHaveCSS('cursor', 'crosshair');
  await expect(highlight(login)).toHaveCount(0);
  await login.getByTestId('login.submit').click();
  await expect(login.getByTestId('login.title')).toHaveText('Hello,');

  await expect.poll(() => inspector.isClosed()).toBe(true);
  // If the window went before F12 came up, Chromium would take another F12 for the same key repeating.
  await expect((await inspect('Notes')).getByRole('treeitem', { name: 'notes.count' })).toBeVisible();
});

test('it follows the window that asks for it, the one that is chosen, and a page that restarts', async ({
  running,
}) => {
  const { app, login, inspect } = running;
  await login.getByTestId('login.submit').click();
  // It takes the focus as it opens.
  await activate('Notes');
  await inspect('Sign in');
  const inspector = await inspect('Notes', 'F12');
  await expect(inspector.getByRole('treeitem', { name: 'notes.count' })).toBeVisible();

  await inspector.getByTestId('inspector.window').click();
  await inspector.keyboard.press('ArrowUp');
  await inspector.keyboard.press('Enter');
  await expect(inspector.getByRole('treeitem', { name: 'login.renew' })).toBeVisible();
  await native(app, 'Sign in', (window) => window.webContents.reload());
  await expect(inspector.getByRole('treeitem', { name: 'login.submit' })).toBeVisible();
  await pressCloseButton('Sign in');
  await expect(inspector.getByRole('treeitem', { name: 'notes.count' })).toBeVisible();
});

test('the log masks a password as it is typed', async ({ running: { login, inspect } }) => {
  const inspector = await inspect();
  await tab(inspector, 'messages');
  await signIn(login, 'a');
  const rows = inspector.getByRole('option');
  await expect(rows).toHaveText([
    /login \{ credentials: \[redacted\] \}$/,
    ...Array.from(PASSWORD, () => /set \{ changes: \{ word: \[redacted\] \} \}$/),
    /set \{ changes: \{ user: 'a' \} \}$/,
  ]);
  await rows.last().click();
  await expect(inspector.getByTestId('inspector.message')).toContainText("user: 'a'");
});

test('the log masks a password whose field had gone before it opened', async ({ running }) => {
  const { app, login, inspect } = running;
  await signIn(login);
  await windowTitled(app, 'Notes');
  const inspector = await inspect();
  await tab(inspector, 'messages');
  await login.getByTestId('login.renew').click();
  await expect(inspector.getByRole('option')).toHaveText([/renew \{ with: \[redacted\] \}$/]);
});

test('a run across two windows becomes a test that passes, and fails once the app differs', async ({ running }) => {
  const { app, login, inspect } = running;
  const inspector = await inspect();
  const source = inspector.getByTestId('inspector.source');
  const assert = async (target, id) => {
    await pick(inspector, target);
    await expect(field(inspector, 'id')).toHaveText(id);
    await expect(field(inspector, 'text')).toHaveText(await target.textContent());
    await inspector.getByTestId('inspector.assert').click();
  };
  // Electron has no way to read a window's menu back.
  await app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.prototype.setMenu = (menu) => void Object.assign(globalThis, { menu });
  });
  await inspector.getByTestId('inspector.record').click();
  await expect(source).toContainText("app.open('login')");

  await signIn(login, `O'Hara "*/" \${x}\\`);
  const notes = await windowTitled(app, 'Notes');
  await notes.getByRole('button', { name: 'Add' }).dblclick();
  await app.evaluate(() => globalThis.menu.getMenuItemById('add-ten').click());
  await expect(notes.getByTestId('notes.count')).toHaveText('12 notes');
  await notes.getByTestId('notes.list').evaluate((list) => list.scrollTo(0, 300));
  await expect(source).toContainText('y: 300');
  await assert(notes.getByTestId('notes.count'), 'notes.count');
  await pressCloseButton('Notes');
  await expect.poll(desktopWindows).not.toContain('Notes');
  await assert(login.getByTestId('login.title'), 'login.title');
  await inspector.getByTestId('inspector.record').click();

  const folder = test.info().outputPath('app');
  const path = join(folder, 'recorded.test.ts');
  cpSync(SOURCE, folder, { recursive: true, filter: (each) => !each.endsWith('.casement') });
  await inspector.getByTestId('inspector.save').click();
  await expect.poll(desktopWindows).toContain('Save Test');
  await activate('Save Test');
  await xdotool('key', 'ctrl+a');
  await xdotool('type', '--delay', '1', path);
  // GTK enables its button a moment after the last key.
  await expect.poll(() => xdotool('key', 'alt+s').then(() => existsSync(path))).toBe(true);
  await expect(inspector.getByRole('status')).toHaveText('Saved recorded.test.ts.');
  const saved = readFileSync(path, 'utf8');
  expect(saved).toContain(String.raw`
  const loginWindow = await app.open('login');
  await loginWindow.click('login.user');
  await loginWindow.fill('login.user', 'O\'Hara "*/" ${'${x}'}\\');
  await loginWindow.keys('Tab');
  await loginWindow.fill('login.password', secret('CASEMENT_LOGIN_PASSWORD'));
  await loginWindow.keys('Enter');
  const notesWindow = await app.window('notes');
  // This node has no unique id, so it is found by role and name.
  await notesWindow.click(notesWindow.find({ role: 'button', name: 'Add' })[0]!, { clicks: 2 });
  await notesWindow.choose('add-ten');
  await notesWindow.act('notes.list', { type: 'scroll', to: { x: 0, y: 300 } });
  await notesWindow.waitFor('notes.count', { text: '12 notes' });
  await notesWindow.close();
`);

  await inspector.getByTestId('inspector.flavour.playwright').click();
  await inspector.getByTestId('inspector.copy').click();
  await expect(inspector.getByRole('status')).toHaveText('Copied the test.');
  const copied = await app.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toContain("from 'casement/playwright'");
  expect(copied).toContain("const loginWindow = await app.window('login');");
  expect(saved + copied).not.toContain(PASSWORD.slice(0, 3));

  writeFileSync(join(folder, 'recorded.spec.ts'), copied);
  const use = { appFolder: SOURCE, electronExecutable: process.env.CASEMENT_ELECTRON_EXECUTABLE };
  const config = { testMatch: '*.spec.ts', outputDir: 'results', use };
  writeFileSync(join(folder, 'playwright.config.ts'), `export default ${JSON.stringify(config)};`);
  const passed = { failed: false, output: expect.stringContaining('1 passed') };
  expect(await runTests('@playwright/test/cli.js', 'test', '-c', folder)).toMatchObject(passed);

  const changed = test.info().outputPath('changed');
  cpSync(folder, changed, { recursive: true });
  const programs = join(changed, 'programs.ts');
  writeFileSync(programs, readFileSync(programs, 'utf8').replace('STEP = 1', 'STEP = 2'));
  const options = ['--root', test.info().outputDir, '--testTimeout=20000', '--maxWorkers=1', '--reporter=verbose'];
  const { output } = await runTests('vitest/vitest.mjs', 'run', 'recorded.test', ...options);
  for (const line of [/✓.*app.recorded\.test/, /×.*changed.recorded\.test/, /24 notes/]) expect(output).toMatch(line);
});

function runTests(runner, ...rest) {
  const args = [join(ROOT, 'node_modules', runner), ...rest];
  const env = { ...outerEnvironment(), NO_COLOR: '1', FORCE_COLOR: undefined, CASEMENT_LOGIN_PASSWORD: PASSWORD };
  return new Promise((resolve) =>
    execFile(process.execPath, args, { env }, (error, out, err) => resolve({ failed: !!error, output: out + err })),
  );
}
