import { expect, test, vi } from 'vitest';
import { contains, overlaps } from '../../shared/geometry.ts';
import { open, show } from '../headless.fixture.ts';
import { button, column, defineProgram, dialog, row, scroll, text, textField, viewOf } from '../index.ts';
import { BAR, count, COUNT, countsAfter, FIELD, find, painted } from './find.fixture.ts';

const lines = (texts) => texts.map((each) => text({ id: each }, each));
const page = (texts) => column({ padding: 70 }, lines(texts));
const isOn = (ui, id) => contains(ui.node(id).bounds, painted(ui, 'currentMatch'));
const isOpen = (ui) => ui.find({ id: BAR }).length > 0;

test('the bar counts, steps round both ways, and tells the program nothing', async () => {
  const view = vi.fn(() => page(['Café one', 'tea', 'CAFE and cafe']));
  const { ui, sent } = await show({}, view);
  expect(await find(ui, 'cafe')).toBe('1 of 3');
  expect(ui.node(COUNT).role).toBe('status');
  expect(isOn(ui, 'Café one')).toBe(true);
  expect(contains(ui.node('CAFE and cafe').bounds, painted(ui, 'match'))).toBe(true);
  const steps = await countsAfter(ui, 'Enter', 'F3', 'Mod+G', 'Shift+Enter', 'Shift+F3', 'Mod+Shift+G');
  expect(steps.map((each) => each[0]).join('')).toBe('231321');
  await ui.click(`${BAR}.previous`);
  expect([count(ui), isOn(ui, 'CAFE and cafe')]).toEqual(['3 of 3', true]);
  await ui.fill(FIELD, 'c.fe');
  expect([count(ui), painted(ui, 'match'), painted(ui, 'currentMatch')]).toEqual(['No matches', undefined, undefined]);
  expect([sent, view.mock.calls.length]).toEqual([[], 1]);
});

test('Escape leaves the window as it was, and F3 goes on from there', async () => {
  const { ui } = await show({}, () => column({}, [button({ id: 'b', label: 'Go on', onPress: 1 }), page(['x'])]));
  await ui.keys('Tab');
  const before = ui.pixels().data;
  await find(ui, 'o');
  await ui.keys('Escape');
  expect([isOpen(ui), ui.focused().id]).toEqual([false, 'b']);
  expect(Buffer.from(ui.pixels().data).equals(Buffer.from(before))).toBe(true);
  await ui.keys('F3');
  expect([ui.focused().id, count(ui)]).toEqual([FIELD, '1 of 2']);
});

test('closing gives the focus to what had it last, or to another control if that has gone', async () => {
  const { ui, set } = await show({ ids: ['a', 'b'] }, ({ ids }) =>
    column(
      { padding: 70 },
      ids.map((id) => button({ id, label: id, onPress: 1 })),
    ),
  );
  await ui.keys('Mod+F');
  await ui.click('b');
  await ui.click(`${BAR}.close`);
  expect(ui.focused().id).toBe('b');
  await ui.keys('Mod+F');
  await set({ ids: ['a'] });
  await ui.keys('Escape');
  expect(ui.focused().id).toBe('a');
});

test('Escape selects a label’s match, and selected text becomes the query', async () => {
  const { ui } = await show({}, () => page(['one two', 'two three']));
  await find(ui, 'TWO');
  await ui.keys('Enter');
  await ui.keys('Escape');
  expect(ui.driver.runtime.selectedText()).toBe('two');
  await ui.keys('Mod+F');
  expect([ui.node(FIELD).value, count(ui)]).toEqual(['two', '2 of 2']);
});

test('a field’s match is selected on Escape, and a password is never searched', async () => {
  const field = (id, value, password?) => textField({ id, label: id, value, password, onChange: () => 0 });
  const { ui } = await show({}, () =>
    column({ padding: 70, width: 300 }, [
      field('secret', 'needle', true),
      field('plain', `${'hay '.repeat(90)}needle`),
    ]),
  );
  expect(await find(ui, '•')).toBe('No matches');
  expect(await find(ui, 'needle')).toBe('1 of 1');
  expect([isOn(ui, 'plain'), painted(ui, 'match')]).toEqual([true, undefined]);
  await ui.keys('Escape');
  expect(ui.focused()).toMatchObject({ id: 'plain', editing: { selection: { anchor: 360, head: 366 } } });
  await ui.click('secret');
  await ui.keys('Mod+A', 'Mod+F');
  expect(ui.node(FIELD).value).toBe('needle');
});

const numbered = (length, prefix = 'line') => Array.from({ length }, (_, n) => `${prefix} ${n}.`);

test('it starts in the viewport, and reveals through nested scrollers', async () => {
  const { ui } = await show({}, () =>
    scroll({ id: 'outer', grow: 1 }, [
      ...lines(numbered(100)),
      scroll({ height: 100, shrink: 0 }, lines(numbered(50, 'inner'))),
    ]),
  );
  await ui.act('outer', { type: 'scroll', to: { y: 1000 } });
  expect(await find(ui, 'line')).toBe('51 of 100');
  await ui.fill(FIELD, 'inner 40.');
  expect(isOn(ui, 'inner 40.')).toBe(true);
});

test('the bar moves off the current match, and keeps below a title bar', async () => {
  const { ui } = await show({}, () =>
    column({}, [row({ height: 40, dragRegion: true }, []), row({ padding: 20, justify: 'end' }, lines(['corner']))]),
  );
  await ui.keys('Mod+F');
  expect(ui.node(BAR).bounds.y).toBeGreaterThan(40);
  expect(overlaps(ui.node(BAR).bounds, ui.node('corner').bounds)).toBe(true);
  await ui.type('corner');
  expect(isOn(ui, 'corner')).toBe(true);
});

test('the bar moves off a control that gets the focus', async () => {
  const { ui } = await show({}, () =>
    row({ padding: 16, justify: 'end' }, [button({ id: 'b', label: 'Go', onPress: 1 })]),
  );
  const isCovered = () => overlaps(ui.node(BAR).bounds, ui.node('b').bounds);
  await ui.keys('Mod+F');
  expect(isCovered()).toBe(true);
  await ui.keys('Shift+Tab');
  expect([ui.focused().id, isCovered()]).toEqual(['b', false]);
});

test('a match that an ellipsis hides lights the ellipsis', async () => {
  const { ui } = await show({}, () => text({ lines: 1, width: 100 }, `${'long '.repeat(20)}end`));
  expect(await find(ui, 'end')).toBe('1 of 1');
  expect(painted(ui, 'currentMatch').x).toBeGreaterThan(70);
});

test('it follows the model, and keeps its place', async () => {
  const { ui, set } = await show({ texts: ['a1', 'a2', 'a3'] }, ({ texts }) => page(texts));
  await find(ui, 'a');
  await ui.keys('Enter');
  await set({ texts: ['a0', 'a1', 'a2', 'a3'] });
  expect([count(ui), isOn(ui, 'a2')]).toEqual(['3 of 4', true]);
  await set({ texts: ['a0', 'a3'] });
  expect([count(ui), isOn(ui, 'a3')]).toEqual(['2 of 2', true]);
  await set({ texts: ['b'] });
  expect(count(ui)).toBe('No matches');
  await set({ texts: ['b', 'a'] });
  expect(count(ui)).toBe('1 of 1');
});

const withDialog = ({ isAsking }) =>
  column({}, [
    page(['word behind', 'word again']),
    isAsking &&
      dialog({ id: 'ask', title: 'A word', onDismiss: { isAsking: false } }, [
        button({ id: 'ok', label: 'OK', onPress: 'ok' }),
      ]),
  ]);

test('in a modal it searches only that, shares the Tab order, and closes first', async () => {
  const { ui, sent } = await show({ isAsking: true }, withDialog);
  expect(await find(ui, 'word')).toBe('1 of 1');
  expect(await ui.audit()).toEqual([]);
  await ui.keys('Shift+Tab');
  expect(ui.focused().id).toBe('ok');
  await ui.keys('Tab');
  expect(ui.focused().id).toBe(FIELD);
  await ui.keys('Escape');
  expect([isOpen(ui), ui.focused().id]).toEqual([false, 'ok']);
  await ui.keys('Mod+F', 'Shift+Tab', 'Escape');
  expect([isOpen(ui), sent]).toEqual([false, []]);
});

test('a dialog that opens takes the focus from the bar, and gives it back', async () => {
  const { ui, set } = await show({}, withDialog);
  await find(ui, 'word');
  await set({ isAsking: true });
  expect([count(ui), ui.focused().id]).toEqual(['1 of 1', 'ok']);
  await set({ isAsking: false });
  expect([count(ui), ui.focused().id]).toEqual(['1 of 2', FIELD]);
});

test('a program’s own shortcut wins, and the Edit menu still finds', async () => {
  const ui = await open(
    defineProgram({
      init: () => [0],
      update: (presses) => [presses + 1],
      view: (presses) => text({ id: 'presses' }, `${presses}`),
      commands: () => [{ id: 'mine', shortcut: 'Mod+F', menu: 'Edit', message: 1 }],
    }),
  );
  await ui.keys('Mod+F');
  expect([isOpen(ui), ui.node('presses').text]).toEqual([false, '1']);
  expect((await ui.menu()).filter(({ id }) => id.startsWith(BAR))).toMatchObject([
    { label: 'Find…', shortcut: undefined, enabled: true },
    { label: 'Find Next', shortcut: 'Mod+G', enabled: false },
    { label: 'Find Previous', enabled: false },
  ]);
  await ui.choose('casement.find');
  await ui.type('1');
  await ui.choose('casement.find-next');
  expect(count(ui)).toBe('1 of 1');
});

test.each([
  ['light', false],
  ['dark', false],
  ['light', true],
  ['dark', true],
])('the audit finds nothing in %s, with high contrast %s', async (scheme, highContrast) => {
  const { ui } = await show({}, () =>
    column({ padding: 70 }, [
      button({ label: 'Save all', variant: 'primary', onPress: 1 }),
      text({ color: 'muted' }, ['all ', { text: 'of it all', onPress: 2 }]),
    ]),
  );
  await ui.app.setAppearance({ scheme, highContrast });
  for (const query of ['', 'all', 'none']) {
    await find(ui, query);
    expect(await ui.audit()).toEqual([]);
  }
});

test('an app’s own widget is asked only while finding, and one that throws is reported once', async () => {
  const search = vi.fn((query) => query.rangesIn('own data').map((range) => ({ index: 0, ...range })));
  const findable = vi.fn(() => ({
    length: 1,
    inputs: [],
    search,
    rectOf: () => ({ x: 0, y: 0, width: 9, height: 9 }),
  }));
  const own = {
    layout: () => ({ height: 20 }),
    findable,
    semantics: (_, { found }) => ({ role: 'text', text: `${found?.query.text} ${found?.current?.from}` }),
  };
  const { ui, set } = await show({}, () => viewOf(own, { id: 'own' }));
  await set({ other: 1 });
  expect(findable).not.toHaveBeenCalled();
  await find(ui, 'data');
  expect(ui.node('own').text).toBe('data 4');

  search.mockImplementation(() => {
    throw new Error('Cannot read');
  });
  await ui.fill(FIELD, 'x');
  await ui.press('casement.error.dismiss');
  expect([ui.find({ id: 'casement.error' }), count(ui)]).toEqual([[], 'No matches']);
  await ui.keys('Escape');
  findable.mockClear();
  await set({ other: 2 });
  expect([findable.mock.calls, ui.node('own').text]).toEqual([[], 'undefined undefined']);
});
