import { readdirSync } from 'node:fs';
import { launchHeadless } from 'casement/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { app as counterApp } from './counter/app.ts';
import { counter } from './counter/counter.ts';
import { app as galleryApp } from './gallery/app.ts';
import { programs as galleryPrograms } from './gallery/programs.ts';
import { app as multiWindowApp } from './multi-window/app.ts';
import { programs as multiWindowPrograms } from './multi-window/programs.ts';
import { app as sevenApp } from './seven-guis/app.ts';
import { programs as sevenPrograms } from './seven-guis/programs.ts';
import { app as todoApp } from './todomvc/app.ts';
import { programs as todoPrograms } from './todomvc/programs.ts';
import { app as workbenchApp } from './workbench/app.ts';
import { programs as workbenchPrograms } from './workbench/programs.ts';

const file = { id: 'grant', name: 'fruit.csv' };
const bytes = new TextEncoder().encode('id,fruit\n1,apple\n2,pear\n');
const services = {
  'dialogs.openFile': () => Promise.reject(new Error('The dialog could not be shown.')),
  'files.read'({ file: { id }, offset, length }) {
    if (id !== file.id) throw new Error('It does not exist.');
    return { bytes: bytes.slice(offset, offset + length), size: bytes.length, modified: 0 };
  },
  'recentFiles.add': () => {},
};

/** Each tour opens every scene of its app, and calls `check` in each state that is worth an audit. */
const EXAMPLES = {
  counter: {
    app: counterApp,
    programs: { counter: () => counter },
    tour: async (running, check) => check(await running.open('counter')),
  },
  gallery: {
    app: galleryApp,
    programs: galleryPrograms,
    // Its own tests audit every page.
    tour: async (running, check) => check(await running.open('gallery')),
  },
  'multi-window': {
    app: multiWindowApp,
    programs: multiWindowPrograms,
    async tour(running, check) {
      const control = await running.open('control');
      await check(await running.open('platform'));
      for (const what of ['tally', 'palette', 'unknown', 'ideas']) await control.press(`control.open.${what}`);
      for (const scene of ['control', 'tally', 'palette', 'note']) await check(await running.window(scene));
      const note = await running.window('note');
      await note.fill('note.text', 'Unsaved');
      await note.keys('Mod+A');
      await check(note);
      await note.close();
      await note.waitFor('note.ask');
      await check(note);
      await control.press('control.open.about');
      await check(await running.window('about'));
    },
  },
  'seven-guis': {
    app: sevenApp,
    programs: sevenPrograms,
    async tour(running, check) {
      for (const scene of ['launcher', 'counter', 'temperature', 'timer']) await check(await running.open(scene));
      const crud = await running.open('crud');
      await crud.click('people.2');
      await check(crud);
      const flights = await running.open('flights');
      await flights.fill('start', 'never');
      await check(flights);
      await flights.fill('start', '4/4/2030');
      await flights.press('book');
      await check(flights);
      const circles = await running.open('circles');
      await circles.press('add');
      await check(circles);
      await circles.choose('adjust');
      await check(circles);
      const cells = await running.open('cells');
      await cells.fill('sheet.0.A', '=A0');
      await check(cells);
    },
  },
  todomvc: {
    app: todoApp,
    programs: todoPrograms,
    async tour(running, check) {
      const ui = await running.open('todos');
      await check(ui);
      for (const title of ['Milk', 'Eggs']) {
        await ui.fill('new-todo', title);
        await ui.keys('Enter');
      }
      await ui.press('todo.1.toggle');
      await check(ui);
      await ui.press('todo.2.rename');
      await check(ui);
    },
  },
  workbench: {
    app: workbenchApp,
    programs: workbenchPrograms,
    async tour(running, check) {
      const home = await running.open('home');
      await check(home);
      await running.emit({ type: 'recent-files', files: [{ file, folder: 'Documents', openedAt: 0 }] });
      await home.waitFor('home.recent');
      await check(home);
      await home.press('home.open');
      await home.waitFor('problem');
      await check(home);
      await check(await running.open('settings'));
      await check(await running.open('table', { file: { id: 'gone', name: 'gone.csv' } }));
      const table = await running.open('table', { file });
      await table.press('table.grid.header.1');
      await table.press('table.grid.1.1');
      await check(table);
      await check(await running.window('record'));
      await table.press('table.chart');
      const chart = await running.window('chart');
      await chart.keys('End');
      await check(chart);
      await chart.click('chart.measure.0');
      await chart.click('chart.group.0');
      await check(chart);
      await table.fill('table.filter', 'nothing');
      await check(table);
      await check(chart);
      await check(await running.open('chart', { file: { id: 'gone', name: 'gone.csv' } }));

      await check(await running.open('notes', {}));
      running.storage.files.write('/photo.png', new Uint8Array([0x89, 0]));
      await check(await running.open('notes', { file: await running.grant('/photo.png') }));
      running.storage.files.write('/ideas.txt', 'One\r\nTwo\n');
      const note = await running.open('notes', { file: await running.grant('/ideas.txt') });
      await note.type('Unsaved');
      await note.keys('Mod+A');
      await check(note);
      running.storage.files.write('/ideas.txt', 'Theirs');
      await note.keys('Mod+S');
      await note.waitFor('notes.conflict');
      await check(note);
      await note.keys('Escape');
      await note.close();
      await note.waitFor('notes.ask');
      await check(note);
    },
  },
};

const buttonsIn = (node) => (node.role === 'button' && !node.disabled ? [node] : node.children.flatMap(buttonsIn));

test('every example has a tour', () => {
  const folders = readdirSync(new URL('.', import.meta.url), { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  expect(Object.keys(EXAMPLES).sort()).toEqual(folders.map(({ name }) => name).sort());
});

describe.each([
  ['light', { scheme: 'light' }],
  ['dark', { scheme: 'dark' }],
  ['light high contrast', { scheme: 'light', highContrast: true }],
  ['dark high contrast', { scheme: 'dark', highContrast: true }],
])('in %s', (_, appearance) => {
  test.each(Object.entries(EXAMPLES))(
    'no window of %s has a finding',
    { timeout: 30_000 },
    async (_, { app, programs, tour }) => {
      const running = launchHeadless(app, programs, { ...appearance, services });
      onTestFinished(() => running.close());
      const [scenes, found] = [new Set(), new Set()];
      await tour(running, async (ui) => {
        const audit = async () => (await ui.audit()).forEach(({ message }) => found.add(`${ui.scene}: ${message}`));
        scenes.add(ui.scene);
        await audit();
        // Pointing at a button scrolls to it, and holding it gives its text the strongest tint.
        for (const button of buttonsIn(ui.find({ modal: true }).at(-1) ?? ui.tree())) {
          await ui.hover(button);
          await audit();
          const { x, y, width, height } = ui.find({ key: button.key })[0].bounds;
          await ui.input({ type: 'pointer-down', x: x + width / 2, y: y + height / 2, clicks: 1 });
          await audit();
          await ui.input({ type: 'pointer-cancel' });
        }
      });
      expect([...found]).toEqual([]);
      expect(scenes).toEqual(new Set(Object.keys(app.scenes)));
    },
  );
});
