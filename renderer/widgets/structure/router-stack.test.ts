import { expect, test, vi } from 'vitest';
import { find } from '../../find/find.fixture.ts';
import { colorAt, frame, show } from '../../headless.fixture.ts';
import { button, column, dialog, routerStack, scroll, text, textField } from '../../index.ts';
import { focusAfter, tabStops } from './structure.fixture.ts';

function view({ path, dir, asks }) {
  const go = (from, to) => button({ id: `${from}.to.${to}`, label: 'Go', onPress: { path: [...path, to] } });
  const content = (key) =>
    scroll({ id: `${key}.list`, background: '#ff0000' }, [
      text({}, `Needle ${key}`),
      go(key, 'x'),
      go(key, key === 'a' ? 'b' : 'c'),
      key === 'form' && textField({ id: 'field', label: 'Name', autofocus: true, value: '', onChange: () => ({}) }),
      key === 'a' && asks && dialog({ id: 'ask', title: 'Sure?' }, []),
      column({ height: 2000 }, []),
    ]);
  return column({ grow: 1, dir }, [
    button({ id: 'outside', label: 'Outside', onPress: { path: [...path, 'form'] } }),
    routerStack(
      { id: 'r', onBack: { path: path.slice(0, -1) } },
      path.map((key) => ({ key, title: key, content: content(key) })),
    ),
  ]);
}

test('a covered screen is out of the tree, the Tab order, Find and a selection, and keeps its scroll', async () => {
  const { ui, set } = await show({ path: ['a'] }, view);
  await ui.wheel('a.list', { y: 300 });
  await set({ path: ['a', 'b'] });
  expect([tabStops(ui), ui.find({ id: 'a.list' })]).toEqual([['outside', 'r.b.back', 'b.to.x', 'b.to.c'], []]);
  expect(await focusAfter(ui, 'Shift+Tab', 'Tab')).toEqual(['outside', 'r.b.back']);
  await ui.keys('Mod+A');
  expect(ui.driver.runtime.selectedText()).toBe('b\nNeedle b');
  expect(await find(ui, 'needle')).toBe('1 of 1');
  await set({ path: ['a'] });
  expect(ui.node('a.list').scroll.offset.y).toBe(300);
});

test.each([
  ['the button', {}, (ui) => ui.keys('Enter')],
  ['Alt+Left', {}, (ui) => ui.keys('Alt+ArrowLeft')],
  ['Alt+Right when mirrored', { dir: 'rtl' }, (ui) => ui.keys('Alt+ArrowRight')],
  ['Cmd+[', {}, (ui) => ui.keys('Meta+[')],
])('the focus moves into a pushed screen, and %s brings it back', async (_, props, back) => {
  const { ui, model } = await show({ path: ['a'], ...props }, view);
  await ui.click('a.to.b');
  expect(ui.focused().id).toBe('r.b.back');
  await back(ui);
  expect([model().path, ui.focused().id]).toEqual([['a'], 'a.to.b']);
  await ui.keys('Alt+ArrowLeft', 'Alt+ArrowRight', 'Meta+[');
  expect(model().path).toEqual(['a']);
});

test('the focus follows jumps of several screens, an autofocus and an opener outside', async () => {
  const { ui, set } = await show({ path: ['a'] }, view);
  const after = async (...path) => set({ path }).then(() => ui.focused()?.id);
  await ui.act('a.to.b', { type: 'focus' });
  expect([
    await after('a', 'b', 'c'),
    await after('a', 'b'),
    await after('a', 'x'),
    await after('a', 'x', 'c'),
    await after('a'),
  ]).toEqual(['r.c.back', 'r.b.back', 'r.x.back', 'r.c.back', 'a.to.b']);
  await ui.click('outside');
  expect([ui.focused().id, await after('a')]).toEqual(['field', 'outside']);
});

test('a stack that appears deep takes no focus, and keeps it inside on the way back', async () => {
  const { ui } = await show({ path: ['a', 'b'] }, view);
  expect(ui.focused()).toBeUndefined();
  await ui.click('b.to.c');
  expect(await focusAfter(ui, 'Alt+ArrowLeft', 'Alt+ArrowLeft')).toEqual(['b.to.c', 'a.to.x']);
});

test('a dialog goes and comes back with its screen', async () => {
  const { ui, set } = await show({ path: ['a'], asks: true }, view);
  await set({ path: ['a', 'b'] });
  expect([ui.find({ role: 'dialog' }), ui.focused().id]).toEqual([[], 'r.b.back']);
  await set({ path: ['a'] });
  expect(ui.node('ask').visible).toBe(true);
});

test('a screen fades in without calling the view, and then the window is idle', async () => {
  const counted = vi.fn(view);
  const { ui, set } = await show({ path: ['a'] }, counted, { transitions: true, width: 300, height: 300 });
  await set({ path: ['a', 'b'] });
  const colors = [];
  for (let count = 0; count < 14; count++) await frame(ui).then(() => colors.push(colorAt(ui.pixels(), 100, 280)));
  expect(new Set(colors).size).toBeGreaterThan(3);
  expect([colors.at(-1), counted.mock.calls.length, ui.app.clock.pendingTimers]).toEqual(['#ff0000', 2, 0]);
});

test('two screens cannot share a key', () => {
  expect(() => view({ path: ['a', 'a'] })).toThrow('two screens with the key "a"');
});

test('a pop keeps the focus in the stack when nothing had it before the push', async () => {
  const { ui, set } = await show({ path: ['a'] }, view);
  await set({ path: ['a', 'b'] });
  await ui.keys('Enter');
  expect(ui.focused()?.id).toBe('a.to.x');
});
