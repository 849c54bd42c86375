import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { launch, persist, stored, textOf, write } from './notes.fixture.ts';

/** The storage of an app that quit with one note open. */
async function saved(changes?) {
  const { app } = await write(await launch(changes), 'work');
  await app.quit();
  return app.storage;
}

describe('a checkpoint', () => {
  test('is never a second behind constant typing, and leaves no timer when that stops', async () => {
    const ui = await write(await launch(), '');
    for (let typed = 1; typed <= 40; typed++) {
      await ui.type('x');
      await ui.app.advance(100);
      expect((typed - stored(ui.app)[0].text.length) * 100).toBeLessThan(500);
    }
    await ui.app.advance(1000);
    expect(stored(ui.app)[0].text).toHaveLength(40);
    // The caret blinks for five seconds.
    for (let step = 0; step < 12; step++) await ui.app.advance(530);
    expect(ui.app.clock.pendingTimers).toBe(0);
  });

  test('holds nothing that the schema does not name', async () => {
    const storage = await saved();
    expect(storage.load()[0].checkpoint).toEqual({ version: 1, value: { text: 'work' } });
    expect([...storage.windows.values()].join()).not.toContain('secret');
  });

  test('is forgotten when its window is closed', async () => {
    const ui = await write(await launch(), 'work');
    await ui.close();
    expect([ui.app.storage.load(), ui.app.storage.setAsideWindows]).toEqual([[], []]);
  });

  test.each([
    [{ constructor: 1 }, {}],
    [[], {}],
  ])('sees %j become %j', async (before, after) => {
    const keep = ({ text }) => ({ value: text === '' ? before : after });
    const { app } = await write(await launch({ persist: { ...persist, schema: z.unknown(), keep } }), 'a');
    await app.advance(1000);
    expect(stored(app)).toEqual([{ value: after }]);
  });

  test.each([
    [z.unknown(), new Date(0), 'The value at "when" cannot be stored: it is not JSON.'],
    [z.object({ when: z.string() }), 7, 'What `persist.keep` returned is not valid. when: Invalid input'],
    [z.unknown(), Array.from({ length: 300 }).reduce((inner) => [inner], []), "The window's state was not saved:"],
  ])('that cannot be stored says why, once, and the last one stays', async (schema, bad, message) => {
    const keep = ({ text }) => ({ when: text === 'bad' ? bad : text });
    const ui = await write(await launch({ persist: { ...persist, schema, keep } }), 'bad');
    await ui.app.advance(1000);
    expect(ui.node('casement.error.message').text).toContain(message);
    await ui.press('casement.error.dismiss');
    await ui.app.advance(1000);
    expect([ui.find({ role: 'alertdialog' }), stored(ui.app)]).toEqual([[], [{ when: '' }]]);
    await ui.fill('text', 'good');
    await ui.app.advance(1000);
    expect(stored(ui.app)).toEqual([{ when: 'good' }]);
  });
});

describe('a page that crashes', () => {
  async function crashed(times, millisecondsApart = 0) {
    let ui = await write(await launch(), 'work');
    await ui.app.advance(1000);
    for (let crash = 0; crash < times; crash++) {
      ui = await ui.crash();
      await ui.app.advance(millisecondsApart);
    }
    return ui;
  }

  test('comes back with its state, any number of times if it runs well in between', async () => {
    expect([textOf(await crashed(3)), textOf(await crashed(6, 60_000))]).toEqual(['work', 'work']);
  });

  test('in a loop ends in the error screen, from which Try again brings the state back', async () => {
    const ui = await crashed(4);
    await ui.press('casement.crash.retry');
    expect(textOf(ui.app.windows[0])).toBe('work');
  });

  test('in a loop has its state set aside if the user gives up', async () => {
    const ui = await crashed(4);
    await ui.press('casement.crash.close');
    expect([stored(ui.app), ui.app.storage.setAsideWindows]).toEqual([[], [expect.stringContaining('work')]]);
  });
});

describe('the next launch', () => {
  test('after a quit has even the last keystroke', async () => {
    expect((await launch({}, await saved())).windows.map(textOf)).toEqual(['work']);
  });

  test('after a kill has every window', async () => {
    const app = await launch();
    for (const text of ['a', 'b']) await write(app, text);
    await app.advance(1000);
    await app.close();
    expect((await launch({}, app.storage)).windows.map(textOf)).toEqual(['a', 'b']);
  });

  test('runs the migrations in order, and stores the new version', async () => {
    const migrations = { 1: ({ text }) => `${text} 2`, 2: (text) => ({ text: `${text} 3` }) };
    const app = await launch({ persist: { ...persist, version: 3, migrations } }, await saved());
    expect(app.storage.load()).toMatchObject([{ checkpoint: { version: 3, value: { text: 'work 2 3' } } }]);
  });

  test('leaves a newer checkpoint untouched, and opens the primary scene', async () => {
    const storage = await saved({ persist: { ...persist, version: 2 } });
    const [before] = storage.windows.values();
    const app = await launch({}, storage);
    expect([app.windows.map(({ scene }) => scene), app.hasExited]).toEqual([['home'], false]);
    await app.windows[0].close();
    expect([...storage.windows.values()]).toEqual([before]);
  });

  test.each([
    ['it is not valid', { ...persist, schema: z.object({ text: z.int() }) }],
    ['the program has no migration from version 1', { ...persist, version: 2 }],
    ['Cannot read', { ...persist, version: 2, migrations: { 1: (old) => old.missing.field } }],
    ['the program has no `persist`', undefined],
  ])('sets a checkpoint aside, and opens the primary scene: %s', async (cause, changed) => {
    const app = await launch({ persist: changed }, await saved());
    expect([app.windows.map(({ scene }) => scene), stored(app)]).toEqual([['home'], []]);
    expect(app.storage.setAsideWindows).toEqual([expect.stringContaining('work')]);
    expect(app.log).toEqual([expect.stringContaining(`set aside: ${cause}`)]);
  });

  test('does not lose a checkpoint to a `restore` that throws', async () => {
    const app = await launch({ persist: { ...persist, restore: (kept) => kept.missing.field } }, await saved());
    await app.advance(1000);
    await app.windows[0].close();
    expect(app.storage.setAsideWindows).toEqual([expect.stringContaining('work')]);
  });
});

test.each([
  ['anything', z.object({ chosen: z.unknown() })],
  ['a string or undefined', z.object({ chosen: z.union([z.string(), z.undefined()]) })],
  ['part of a union', z.union([z.null(), z.object({ chosen: z.unknown() })])],
])('a checkpoint comes back whose undefined property may be %s', async (_, item) => {
  const schema = z.object({ text: z.string(), items: z.array(item) });
  const changes = { persist: { ...persist, schema, keep: ({ text }) => ({ text, items: [{ chosen: undefined }] }) } };
  const app = await launch(changes, await saved(changes));
  expect(app.windows.map(textOf)).toEqual(['work']);
});
