import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test as base, expect } from 'casement/playwright';
import { launchHeadless } from 'casement/testing';
import { app as contract } from './apps/driver/app.ts';
import { programs } from './apps/driver/programs.ts';

base.use({ appFolder: 'e2e/apps/driver' });

function file(name, content) {
  const path = base.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const resultOf = (ui) => ui.node('result').text;
const scenesOf = (app) => app.windows.map(({ scene }) => scene);
const failure = (reason, text) => ({ name: 'DriverError', reason, message: expect.stringContaining(text) });

// Every step and every expectation is the same for both.
for (const host of ['headless', 'real']) {
  const test = base.extend({
    async app({ launchApp }, use) {
      const app = host === 'real' ? await launchApp() : launchHeadless(contract, programs);
      if (host === 'headless') await app.open('editor');
      await use(app);
      if (host === 'headless') await app.close();
    },
    ui: async ({ app }, use) => use(await app.window('editor')),
  });

  test.describe(`a ${host} app`, () => {
    test('takes actions and input, says why it refuses one, and resizes to a size on screen', async ({ app, ui }) => {
      const { generation } = ui;
      await ui.fill('text', 'one');
      expect(ui.read(generation).kind).toBe('delta');
      await ui.click('text');
      await ui.keys('End');
      await ui.type(' two');
      expect(ui.focused()).toMatchObject({ id: 'text', value: 'one two' });
      await ui.keys('Mod+K');
      expect(ui.node('text').value).toBe('');

      await expect(ui.press('opne')).rejects.toMatchObject(failure('not-found', 'nearest are: open'));
      await expect(ui.act('open', { type: 'activate' }, { generation })).rejects.toMatchObject({ reason: 'stale' });
      await expect(app.open('nothing')).rejects.toMatchObject({ reason: 'rejected' });

      for (const [asked, width] of [
        [640, 640],
        [100, 300],
      ]) {
        await ui.resize({ width: asked });
        expect(ui.node('page').bounds).toMatchObject({ width, height: 520 });
      }
      const png = await ui.screenshot();
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([300, 520]);

      await ui.keys('Mod+=', 'Mod+=');
      await ui.resize({ width: 750 });
      expect(ui.node('page').bounds).toMatchObject({ width: 600, height: 416 });
    });

    test('opens, saves, lists and drops files by path', async ({ app, ui }) => {
      const path = file('in/a.txt', 'Zoë');
      await app.answerDialog({ files: [path] });
      await ui.press('open');
      expect([resultOf(ui), ui.node('text').value]).toEqual(['a.txt', 'Zoë']);
      for (const [value, result] of [
        ['first', 'saved'],
        ['second', 'changed'],
      ]) {
        await ui.fill('text', value);
        await ui.press('save');
        expect([resultOf(ui), String(await app.readFile(path))]).toEqual([result, 'first']);
      }

      const copy = path.replace(/a\.txt$/, 'b.txt');
      await app.answerDialog({ files: [copy] });
      await ui.press('saveAs');
      expect(String(await app.readFile(copy))).toBe('second');
      expect([readFileSync(path, 'utf8'), existsSync(copy)]).toEqual(
        host === 'real' ? ['first', true] : ['Zoë', false],
      );

      const other = file('in/sub/c.txt', '');
      await app.answerDialog({ files: [dirname(path)] });
      await app.answerDialog({ files: [`${path}.gone`] });
      await app.answerDialog('cancel');
      for (const [id, result] of [
        ['folder', 'a.txt,b.txt,sub/'],
        ['open', 'not-found'],
        ['saveAs', 'cancelled'],
      ]) {
        await ui.press(id);
        expect(resultOf(ui)).toBe(result);
      }
      expect(app.dialogs.slice(0, 3)).toEqual([
        { kind: 'open', title: 'Pick one', multiple: false, answer: { files: [path] } },
        { kind: 'save', name: 'note.txt', answer: { files: [copy] } },
        { kind: 'folder', multiple: false, answer: { files: [dirname(path)] } },
      ]);

      await ui.dropFiles('page', [other, await app.grant(path)]);
      expect(resultOf(ui)).toBe('c.txt,a.txt');
    });

    test('answers message boxes, and fails the step whose dialog has no fitting answer', async ({ app, ui }) => {
      for (const [answer, result] of [
        [{ button: 'Save_all & go' }, 'button 1'],
        [{ button: 'Never mind' }, 'cancelled'],
        [{ button: 0 }, 'button 0'],
        ['cancel', 'cancelled'],
      ]) {
        await app.answerDialog(answer);
        await ui.press('ask');
        expect(resultOf(ui)).toBe(result);
      }
      expect(app.dialogs[0]).toMatchObject({ message: 'Sure?', buttons: ['Keep', 'Save_all & go', 'Never mind'] });

      await expect(ui.press('open')).rejects.toMatchObject(failure('dialog', 'open dialog "Pick one" had no answer'));
      expect(resultOf(ui)).toBe('unavailable');
      for (const [id, answer, text] of [
        ['ask', { button: 'Maybe' }, 'has no such button'],
        ['ask', { button: 3 }, 'has no such button'],
        ['ask', { files: ['a'] }, 'takes { button }'],
        ['saveAs', { button: 0 }, 'takes { files }'],
        ['open', { files: ['a', 'b'] }, 'takes only one path'],
      ]) {
        await app.answerDialog(answer);
        await expect(ui.press(id)).rejects.toMatchObject(failure('dialog', text));
      }
      await expect(app.answerDialog({ files: 'a' })).rejects.toMatchObject(failure('dialog', 'An answer is'));
    });

    test('lists and chooses menu items', async ({ app, ui }) => {
      const own = async () => (await ui.menu()).filter(({ menu, group }) => menu !== 'Edit' && group !== 'casement');
      expect(await own()).toEqual([
        { id: 'wrap', label: 'Wrap & fold', menu: 'View', enabled: true, checked: false },
        { id: 'clear', label: 'Clear', menu: 'File', shortcut: 'Mod+K', enabled: false },
      ]);
      await expect(ui.choose('clear')).rejects.toMatchObject({ reason: 'disabled' });
      await expect(ui.choose('warp')).rejects.toMatchObject(failure('not-found', 'nearest are: wrap'));
      await ui.choose('wrap');
      await ui.fill('text', 'x');
      expect(await own()).toMatchObject([{ checked: true }, { enabled: true }]);

      expect(await ui.contextClick('result')).toMatchObject([{ id: 'mark' }, { id: 'clear', enabled: true }]);
      await expect(ui.choose('wrap')).rejects.toMatchObject(failure('not-found', 'open context menu'));
      await ui.choose('mark');
      expect([resultOf(ui), await ui.contextMenu()]).toEqual(['marked', []]);
      await ui.act('text', { type: 'show-menu' });
      expect((await ui.contextMenu()).map(({ id }) => id)).toContain('paste');
      await ui.keys('Escape');
      await ui.choose('clear');
      expect(ui.node('text').value).toBe('');
      expect(await (await app.open('plain')).menu()).toEqual([]);
    });

    test('settles while a close waits for the user, also in the window that asked to quit', async ({ app, ui }) => {
      await ui.fill('text', 'unsaved');
      const plain = await app.open('plain');
      await plain.press('quit');
      await ui.press('stay');
      await ui.press('quit');
      await ui.press('stay');
      expect(resultOf(ui)).toBe('quit false');

      await ui.close();
      await expect(ui.press('saveAndLeave')).rejects.toMatchObject(failure('dialog', 'save dialog'));
      await ui.close();
      const path = file('kept.txt', '');
      await app.answerDialog({ files: [path] });
      await ui.press('saveAndLeave');
      expect([scenesOf(app), String(await app.readFile(path))]).toEqual([['plain'], 'unsaved']);
      for (let count = 0; count < 2; count++) await app.open('plain');
      await app.quit();
      expect(scenesOf(app)).toEqual([]);
    });

    test('names the window that does not settle', async ({ app, ui }) => {
      await app.open('plain');
      await ui.performSemanticsAction({ node: { id: 'hang' }, generation: 'latest', action: { type: 'activate' } });
      await expect(app.settle({ timeout: 1000 })).rejects.toMatchObject(failure('timeout', 'Busy: editor ("Editor").'));
    });
  });
}

base('while one window holds its close, a step waits for another to open or close', async ({ launchApp }) => {
  const app = await launchApp({ appFolder: 'examples/multi-window' });
  const control = await app.window('control');
  const note = await app.open('note', { name: 'Held' });
  await note.fill('note.text', 'unsaved');
  await note.close();
  expect(note.node('note.ask')).toBeDefined();
  for (let round = 0; round < 3; round++) {
    await control.press('control.open.about');
    await app.windows.find(({ scene }) => scene === 'about').press('about.close');
    expect(scenesOf(app)).toEqual(['control', 'note']);
  }
});
