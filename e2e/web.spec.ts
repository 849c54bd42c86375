import { readFileSync } from 'node:fs';
import { actThroughDesktop } from './desktop.ts';
import { expect, test as base } from './fixtures.ts';
import { begin, call, failure, inShadow, results, shown } from './hosts/adapter.ts';
import { conformance } from './hosts/conformance.ts';
import { launchBrowser, WebApp } from './hosts/web-app.ts';

const test = base.extend({
  tab: async ({ launch }, use) => use((await launch('conformance')).page),
  host: ({ tab }, use) =>
    use({
      ...inShadow(() => tab),
      systems: ['web'],
      opensWindows: false,
      setScheme: (colorScheme) => tab.emulateMedia({ colorScheme }),
      restart: () => tab.reload(),
    }),
});

const valueOf = async (...request) => {
  const result = await call(...request);
  expect(result).toMatchObject({ status: 'success' });
  return result.value;
};

/** No test can work the browser's own pickers, so these answer with real handles from the site's private file system. */
function scriptPickers(tab) {
  return tab.evaluate(async () => {
    const root = await navigator.storage.getDirectory();
    Object.assign(globalThis, {
      showDirectoryPicker: async () => root,
      showSaveFilePicker: ({ suggestedName }) => root.getFileHandle(suggestedName, { create: true }),
      showOpenFilePicker: async () => [await root.getFileHandle('a.txt')],
    });
  });
}

test.describe('the web host', () => conformance(test));

test('routes follow the address, the app’s own links, and Back', async ({ tab, host }) => {
  await tab.goto(`${tab.url()}#/notes/1`);
  await tab.reload();
  await valueOf(host, 'links.open', 'probe://notes/2?view=a b');
  expect(new URL(tab.url()).hash).toBe('#/notes/2?view=a%20b');
  await tab.goBack();
  await expect
    .poll(() => shown(host, 'routes'))
    .toEqual(['probe://notes/1', 'probe://notes/2?view=a%20b', 'probe://notes/1']);
  expect(await call(host, 'links.open', 'javascript:void 0')).toMatchObject(failure('denied'));
});

test('a context menu is drawn, and cuts, pastes, copies a label and runs a command', async ({ tab, host }) => {
  const note = tab.getByTestId('note');
  const choose = (name) => tab.getByRole('menuitem', { name }).click();
  await note.fill('one');
  await note.press('ControlOrMeta+A');
  await note.press('ContextMenu');
  await choose('Cut');
  await expect(note).toHaveValue('');
  await note.click({ button: 'right', position: { x: 100, y: 10 } });
  await expect(tab.getByRole('menuitem', { name: 'Cut' })).toBeDisabled();
  await expect
    .poll(async () => (await tab.getByRole('menu').boundingBox()).x - (await note.boundingBox()).x)
    .toBeCloseTo(106, -1);
  await choose('Paste');
  await expect(note).toHaveValue('one');
  await expect(note).toBeFocused();
  await note.press('ContextMenu');
  await tab.keyboard.press('Escape');
  await expect(note).toBeFocused();

  const position = { x: 10, y: 8 };
  await tab.getByTestId('label').dblclick({ position });
  await tab.getByTestId('label').click({ button: 'right', position });
  await choose('Copy');
  expect(await valueOf(host, 'clipboard.readText')).toBe('Selectable');
  await tab.getByTestId('scheme').click({ button: 'right' });
  await choose('Stamp');
  await expect(note).toHaveValue('stamped');
});

test('a clipboard that the user has blocked is denied, and a menu’s Paste says so', async ({ tab, host }) => {
  await tab.context().clearPermissions();
  await tab.context().grantPermissions([]);
  expect(await call(host, 'clipboard.readText')).toMatchObject(failure('denied', 'clipboard'));
  await tab.getByTestId('note').press('ContextMenu');
  await tab.getByRole('menuitem', { name: 'Paste' }).click();
  await expect(tab.getByRole('alertdialog')).toContainText('keyboard shortcuts');
});

test('message boxes show one at a time, and answer with a button or as cancelled', async ({ tab, host }) => {
  const box = (message) => [
    'dialogs.message',
    { message, detail: 'It has changes.', buttons: ['Save', 'Discard'], cancel: 'Cancel' },
  ];
  await host.setScheme('dark');
  await begin(host, box('Save <b>one</b>?'), box('Save two?'));
  await expect(tab.getByRole('dialog')).toHaveAccessibleName('Save <b>one</b>?');
  await expect(tab.getByRole('button', { name: 'Save' })).toBeFocused();
  await tab.getByRole('button', { name: 'Discard' }).click();
  await expect(tab.getByRole('dialog')).toHaveAccessibleName('Save two?');
  await tab.keyboard.press('Escape');
  expect(await results(host, 2)).toEqual([{ status: 'success', value: 1 }, { status: 'cancelled' }]);
  await expect(tab.getByTestId('run')).toBeFocused();
});

test('a picked file is written and read by its handle, and only at the version that was read', async ({
  tab,
  host,
}) => {
  await scriptPickers(tab);
  const { file, version } = await valueOf(host, 'dialogs.saveFile', { name: 'a.txt' });
  const written = await valueOf(host, 'files.write', file, 'één', { version });
  expect(await call(host, 'files.write', file, 'lost', { version })).toMatchObject(failure('changed', 'a.txt'));
  expect(await valueOf(host, 'dialogs.openFile')).toEqual([file]);
  expect(await valueOf(host, 'files.readText', file)).toEqual({ content: 'één', version: written });

  const [folder] = await valueOf(host, 'dialogs.openFolder');
  const entry = await valueOf(host, 'files.entry', folder, 'b.txt');
  expect(await call(host, 'files.readText', entry)).toMatchObject(failure('not-found'));
  await valueOf(host, 'writeStream', entry, ['one ', 'two']);
  expect(await call(host, 'files.write', entry, 'lost')).toMatchObject(failure('changed', 'already exists'));
  expect(await valueOf(host, 'files.readText', entry)).toMatchObject({ content: 'one two' });
  expect(await valueOf(host, 'files.list', folder)).toMatchObject([{ name: 'a.txt' }, entry]);
  await host.restart();
  expect(await call(host, 'files.readText', file)).toMatchObject(failure('denied', 'a.txt'));
});

test('a browser with no handles still opens a file, and says that it cannot write', async ({ tab, host, file }) => {
  await tab.addInitScript(() =>
    Object.assign(globalThis, { showOpenFilePicker: undefined, showSaveFilePicker: undefined }),
  );
  await host.restart();
  const choosing = tab.waitForEvent('filechooser');
  await begin(host, ['dialogs.openFile']);
  await (await choosing).setFiles(file('a.txt', 'picked'));
  const [{ value: picked }] = await results(host);
  expect(await valueOf(host, 'files.readText', picked[0])).toMatchObject({ content: 'picked' });
  expect(await call(host, 'dialogs.saveFile')).toMatchObject(failure('unavailable'));
  expect(await call(host, 'files.write', picked[0], '')).toMatchObject(failure('unavailable'));
  expect((await valueOf(host, 'capabilities')).services.fileWrites.available).toBe(false);
});

test('a dropped file can be read', async ({ tab, host, file }) => {
  const session = await tab.context().newCDPSession(tab);
  const data = { items: [], files: [file('dropped.txt', 'from the desktop')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 400, data });
  await expect.poll(() => shown(host, 'dropped')).toMatchObject([{ name: 'dropped.txt' }]);
  const [dropped] = await shown(host, 'dropped');
  expect(await valueOf(host, 'files.readText', dropped)).toMatchObject({ content: 'from the desktop' });
});

test('a full storage fails a setting and a checkpoint aloud', async ({ tab, host }) => {
  const fill = (area) =>
    tab.evaluate((name) => {
      for (let size = 2 ** 23, count = 0; size >= 1;) {
        try {
          window[name].setItem(String(count++), 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    }, area);
  await fill('localStorage');
  expect(await call(host, 'size', 20)).toMatchObject(failure('not-saved', 'full'));
  await fill('sessionStorage');
  await host.fill('note', 'more than there is room for');
  await expect(tab.getByRole('alertdialog')).toContainText('was not saved');
});

test('with storage blocked the app still runs, and says that nothing is saved', async ({ tab, host }) => {
  await tab.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get });
  });
  await host.restart();
  await tab.getByRole('textbox', { name: 'Note' }).fill('unsaved');
  await expect(tab.getByRole('alertdialog')).toContainText('blocked');
  await host.press('casement.error.dismiss');
  expect(await call(host, 'size', 20)).toMatchObject(failure('not-saved', 'blocked'));
});

test('damaged settings are set aside', async ({ tab, host }) => {
  await tab.evaluate(() => localStorage.setItem(`casement:${location.pathname}:settings`, '{"vers'));
  await host.restart();
  expect(await shown(host, 'size')).toBe(12);
  expect(await tab.evaluate(() => Object.values(localStorage))).toEqual(['{"vers']);
});

test('the checkpoint of a newer version is set aside, not overwritten', async ({ tab, host }) => {
  const newer = { id: 'a', scene: 'probe', order: 0, primary: true, checkpoint: { version: 2, value: 'newer' } };
  await tab.addInitScript(
    (json) => sessionStorage.setItem(`casement:${location.pathname}:window`, json),
    JSON.stringify(newer),
  );
  await host.restart();
  await expect
    .poll(() => tab.evaluate(() => Object.values(localStorage).map((json) => JSON.parse(json))))
    .toEqual([newer]);
  expect(await host.read('note')).toBe('');
});

test('two tabs of TodoMVC keep each other’s todos, and their own drafts', async ({ launch }) => {
  const tabs = [(await launch('todomvc')).page, (await launch('todomvc')).page];
  const titles = [];
  for (const tab of [...tabs, tabs[0]]) {
    await expect(tab.getByRole('listitem')).toHaveText(titles);
    await tab.getByTestId('new-todo').fill(`todo ${titles.push(`todo ${titles.length}`) - 1}`);
    await tab.getByTestId('new-todo').press('Enter');
  }
  for (const [index, tab] of tabs.entries()) await tab.getByTestId('new-todo').fill(`draft ${index}`);
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await expect(tab.getByRole('listitem')).toHaveText(titles);
    await expect(tab.getByTestId('new-todo')).toHaveValue(`draft ${index}`);
  }
});

test('the browser asks before unsaved work is left', async ({ tab, host }) => {
  await host.press('note');
  await host.fill('note', 'unsaved');
  const asking = tab.waitForEvent('dialog');
  await tab.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).dismiss();
  expect(await host.read('note')).toBe('unsaved');
});

test('a control has its own description beside that of the views which describe it', async ({ tab }) => {
  await expect(tab.getByTestId('request')).toHaveAccessibleDescription('As JSON. Selectable');
});

test('the zoom keys are left to the browser', async ({ tab }) => {
  const taken = await tab.evaluateHandle(() => {
    const keys = [];
    addEventListener('keydown', ({ key, defaultPrevented }) => defaultPrevented && keys.push(key));
    return keys;
  });
  for (const key of ['=', '-', '0', 'f']) await tab.keyboard.press(`ControlOrMeta+${key}`);
  expect(await taken.jsonValue()).toEqual(['f']);
});

test('the policy lets a page play its own media', async ({ tab }) => {
  const outcome = await tab.evaluate(() => {
    const header = '524946462500000057415645666d74201000000001000100401f0000401f000001000800646174610100000080';
    const bytes = Uint8Array.from(header.match(/../g), (pair) => Number.parseInt(pair, 16));
    const audio = new Audio(URL.createObjectURL(new Blob([bytes], { type: 'audio/wav' })));
    return new Promise((resolve) => {
      for (const type of ['loadedmetadata', 'error']) audio.addEventListener(type, () => resolve(type));
    });
  });
  expect(outcome).toBe('loadedmetadata');
});

test('the policy stops an inline script, and the page names nothing by a full path', async ({ tab }) => {
  const violated = await tab.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        document.head.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }));
      }),
  );
  expect([violated, await tab.evaluate(() => globalThis.ran)]).toEqual(['script-src-elem', undefined]);
  expect(readFileSync('dist/e2e-web/conformance/index.html', 'utf8')).not.toMatch(/(src|href)="\//);
});

test('the platform’s accessibility tree has the controls, and an action changes the model once', async ({ web }) => {
  test.skip(process.platform !== 'linux', 'The tree is read through AT-SPI.');
  const browser = await launchBrowser(['--force-renderer-accessibility']);
  const { page } = await WebApp.open(browser, web.origin, 'todomvc');
  await page.getByTestId('new-todo').fill('feed the cat');
  await page.keyboard.press('Enter');
  await expect.poll(() => actThroughDesktop('check box', 'Toggle Todo')).not.toBe('');
  await expect(page.getByRole('checkbox', { name: 'Toggle Todo' })).toBeChecked();
  await browser.close();
});
