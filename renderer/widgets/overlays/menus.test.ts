import { describe, expect, test, vi } from 'vitest';
import { launchHeadless } from '../../../testing/index.ts';
import { defineApp } from '../../../shared/app.ts';
import { open, show } from '../../headless.fixture.ts';
import {
  button,
  column,
  commandMenu,
  contextMenuRegion,
  defineProgram,
  dialog,
  menuBar,
  shortcutLabel,
  text,
  textField,
} from '../../index.ts';

const command = (id, more = {}) => ({ id, label: id, message: id, ...more });
const COMMANDS = [
  command('new', { menu: 'File', shortcut: 'Mod+N' }),
  command('one', { menu: 'File', submenu: 'recent' }),
  command('two', { menu: 'File', submenu: 'recent' }),
  command('deep', { menu: 'File', submenu: ['recent', 'older'] }),
  command('revert', { menu: 'File', enabled: false }),
  command('save', { menu: 'File', group: 'save' }),
  command('wrap', { menu: 'View', checked: true }),
];
const field = (value) =>
  textField({ id: 'field', label: 'Field', width: 200, value, onChange: (next) => ({ value: next }) });
const after = button({ id: 'after', label: 'After', onPress: 'after' });
const page = (view, options?) =>
  show(
    { value: 'Hello' },
    (model) => column({ grow: 1, align: 'start' }, [field(model.value), view(model), after]),
    options,
  );
const withButton = (commands = COMMANDS, options?) =>
  page(() => commandMenu({ id: 'm', label: 'Menu', commands }), options);
const withBar = (commands = COMMANDS, options?) => page(() => menuBar({ id: 'm', commands }), options);
const menus = (ui) => ui.find({ role: 'menu' }).map(({ id }) => id);
const keys = (ui, list) => ui.keys(...list.split(' '));
const inside = (ui, id, dx, dy = 14) => ({ x: ui.node(id).bounds.x + dx, y: ui.node(id).bounds.y + dy });
async function wait(ui, milliseconds) {
  await ui.app.clock.advance(milliseconds);
  await ui.app.settle();
}

describe('a menu button', () => {
  test.each([
    ['Enter', 'm.new', 1, []],
    ['Space', 'm.new', 1, []],
    ['ArrowDown', 'm.new', 1, []],
    ['ArrowUp', 'm.wrap', 1, []],
    ['Enter ArrowUp', 'm.wrap', 1, []],
    ['Enter End ArrowDown', 'm.new', 1, []],
    ['ArrowUp Home', 'm.new', 1, []],
    ['Enter s', 'm.save', 1, []],
    ['Enter r e v', 'm.revert', 1, []],
    ['Enter r r Enter', 'm.revert', 1, []],
    ['Enter ArrowDown ArrowRight', 'm.one', 2, []],
    ['Enter ArrowDown Enter End Space', 'm.deep', 3, []],
    ['Enter ArrowDown ArrowRight ArrowLeft', 'm.recent', 1, []],
    ['Enter ArrowDown ArrowRight Escape', 'm.recent', 1, []],
    ['Enter ArrowDown ArrowRight ArrowDown Enter', 'm', 0, ['two']],
    ['Enter ArrowDown ArrowRight Tab', 'after', 0, []],
    ['Enter Shift+Tab', 'm', 0, []],
    ['Enter Space', 'm', 0, ['new']],
    ['Enter Escape', 'm', 0, []],
  ])('after %s has the focus on %s, with %d menus open', async (pressed, focused, count, messages) => {
    const { ui, sent } = await withButton();
    await keys(ui, `Tab Tab ${pressed}`);
    expect([ui.focused().id, menus(ui).length, sent]).toEqual([focused, count, messages]);
    expect(await ui.audit()).toEqual([]);
  });

  test('is opened and closed by the pointer, and ignores a disabled item', async () => {
    const { ui, sent } = await withButton();
    const seen = [];
    for (const target of ['m', 'm', 'm', 'm.revert', 'm.recent', 'm.recent', 'm.two', 'm', { x: 500, y: 400 }]) {
      await ui.click(target);
      seen.push(menus(ui).length);
    }
    expect([seen, sent]).toEqual([[1, 0, 1, 1, 2, 2, 0, 1, 0], ['two']]);
  });

  test('tells of its items, and takes assistive actions', async () => {
    const { ui, sent } = await withButton();
    await ui.act('m', { type: 'expand' });
    expect(['m', 'm.new', 'm.recent', 'm.revert', 'm.wrap'].map((id) => ui.node(id))).toMatchObject([
      { hasPopup: 'menu', expanded: true },
      { role: 'menuitem', name: 'new', shortcut: 'Control+N' },
      { hasPopup: 'menu', expanded: false },
      { disabled: true },
      { role: 'menuitemcheckbox', checked: true },
    ]);
    expect(ui.find({ role: 'separator' })).toHaveLength(2);
    await ui.act('m.recent', { type: 'expand' });
    await ui.act('m.recent.menu', { type: 'dismiss' });
    await ui.act('m.save', { type: 'focus' });
    expect([ui.focused().id, menus(ui)]).toEqual(['m.save', ['m.menu']]);
    await ui.press('m.save');
    expect([sent, menus(ui)]).toEqual([['save'], []]);
  });

  test.each(['ltr', 'rtl'])('in %s keeps a submenu while the pointer heads for it, and no longer', async (dir) => {
    const { ui } = await show({}, () =>
      column({ dir, align: 'start' }, [commandMenu({ id: 'm', label: 'Menu', commands: COMMANDS })]),
    );
    const at = (id, dx) => inside(ui, id, dir === 'ltr' ? dx : ui.node(id).bounds.width - dx);
    const move = async (...points) => {
      for (const point of points) await ui.hover(point);
    };
    await ui.click('m');
    await move(at('m.recent', 40));
    await wait(ui, 150);
    await move(at('m.revert', 120));
    expect(menus(ui)).toHaveLength(2);
    await move('m.two');
    await wait(ui, 1000);
    expect(ui.focused().id).toBe('m.two');

    await move(at('m.recent', 40), at('m.revert', 40));
    expect(menus(ui)).toHaveLength(1);
    await move(at('m.recent', 40));
    await wait(ui, 150);
    await move(at('m.save', 160));
    expect(menus(ui)).toHaveLength(2);
    await wait(ui, 300);
    expect([menus(ui).length, ui.focused().id]).toEqual([1, 'm.save']);
  });

  test('keeps its active item when the commands change', async () => {
    const { ui, sent, set } = await page(({ more = [] }) =>
      commandMenu({ id: 'm', label: 'Menu', commands: [...more, ...COMMANDS] }),
    );
    await keys(ui, 'Tab Tab Enter');
    await set({ more: [command('delete')] });
    await ui.keys('Enter');
    expect(sent.at(-1)).toBe('new');
  });

  test('goes through its commands once, however often the view runs, and not again to run one', async () => {
    let reads = 0;
    const counted = (id) => ({
      id,
      message: id,
      get label() {
        return `${id} ${++reads}`;
      },
    });
    const commands = Array.from({ length: 1000 }, (_, index) => counted(`item ${index}`));
    const { ui, sent, set } = await show({}, () => commandMenu({ id: 'm', label: 'Menu', commands }));
    await keys(ui, 'Tab Enter');
    await set({ tick: 1 });
    await keys(ui, 'End Enter');
    expect([sent.at(-1), reads]).toEqual(['item 999', 1001]);
  });

  test('scrolls 10,000 items, and builds and measures only a few', async () => {
    const { ui } = await withButton(Array.from({ length: 10_000 }, (_, index) => command(`item ${index}`)));
    const { tree } = ui.driver.runtime;
    const [width, created] = [vi.spyOn(tree.host.text, 'width'), vi.spyOn(tree, 'createNode')];
    const isInWindow = () => ui.focused().bounds.y > 0 && ui.focused().bounds.y + 28 < ui.surface.metrics.height;
    const listed = vi.spyOn(ui.driver.runtime.commands, 'drawnItems');
    await keys(ui, 'Tab Tab ArrowUp');
    expect([ui.focused(), isInWindow()]).toMatchObject([
      { id: 'm.item 9999', position: 10_000, setSize: 10_000 },
      true,
    ]);
    await ui.type('item 512');
    expect([ui.focused().id, isInWindow()]).toEqual(['m.item 512', true]);
    expect(ui.find({ role: 'menuitem' }).length).toBeLessThan(60);
    expect(listed.mock.calls.filter(([commands]) => commands.length > 0)).toHaveLength(1);
    expect(created.mock.calls.length).toBeLessThan(1000);
    expect(width.mock.calls.length).toBeLessThan(2000);
  });

  test('works in a dialog, which Escape closes only afterwards', async () => {
    const { ui, sent } = await show({}, () =>
      dialog({ id: 'd', title: 'D', onDismiss: 'dismissed' }, [
        commandMenu({ id: 'm', label: 'Menu', commands: COMMANDS }),
      ]),
    );
    await keys(ui, 'Enter Enter Enter Escape Escape');
    expect(sent).toEqual(['new', 'dismissed']);
  });
});

describe('a menu bar', () => {
  test.each([
    ['F10', 'm.File', 0, []],
    ['Alt ArrowLeft', 'm.View', 0, []],
    ['F10 End Home ArrowRight', 'm.Edit', 0, []],
    ['F10 v Enter', 'm.wrap', 1, []],
    ['F10 ArrowUp', 'm.save', 1, []],
    ['Alt+v', 'm.wrap', 1, []],
    ['Alt+f ArrowLeft', 'm.wrap', 1, []],
    ['Alt+f ArrowRight', 'm.undo', 1, []],
    ['Alt+f ArrowDown ArrowRight ArrowRight', 'm.undo', 1, []],
    ['Alt+v Escape', 'm.View', 0, []],
    ['Alt+v Escape Escape', 'field', 0, []],
    ['F10 F10', 'field', 0, []],
    ['Alt+v Alt', 'field', 0, []],
    ['Alt+v Tab', 'after', 0, []],
    ['Alt+v Mod+A', 'field', 0, []],
    ['Alt+f Enter', 'field', 0, ['new']],
  ])('after %s has the focus on %s, with %d menus open', async (pressed, focused, count, messages) => {
    const { ui, sent } = await withBar();
    await keys(ui, `Tab ${pressed}`);
    expect([ui.focused().id, menus(ui).length, sent]).toEqual([focused, count, messages]);
    expect(await ui.audit()).toEqual([]);
  });

  test('follows the pointer once a menu is open, and then gives the focus back', async () => {
    const { ui } = await withBar();
    await ui.click('field');
    await ui.hover('m.View');
    expect(menus(ui)).toEqual([]);
    for (const closer of ['m.View', { x: 500, y: 400 }]) {
      await ui.click('m.File');
      await ui.hover('m.View');
      expect(menus(ui)).toEqual(['m.View.menu']);
      await ui.click(closer);
      expect([menus(ui), ui.focused().id]).toEqual([[], 'field']);
    }
  });

  test('gives the focus back to a menu button', async () => {
    const { ui } = await page(() =>
      column({}, [commandMenu({ id: 'b', label: 'B', commands: COMMANDS }), menuBar({ id: 'm', commands: COMMANDS })]),
    );
    await keys(ui, 'Tab Tab F10 Enter Enter');
    expect(ui.focused().id).toBe('b');
  });

  test('lists what the native bar does', async () => {
    const view = () => menuBar({ id: 'm', commands: COMMANDS });
    const ui = await open(defineProgram({ init: () => [0], update: () => [0], view, commands: () => COMMANDS }));
    for (const title of ['Edit', 'View']) {
      await ui.press(`m.${title}`);
      const drawn = ui.node(`m.${title}.menu`).children.filter(({ role }) => role !== 'separator');
      const native = (await ui.menu()).filter(({ menu }) => menu === title);
      expect(drawn.map(({ name, disabled }) => [name, !disabled])).toEqual(
        native.map(({ label, enabled }) => [label, enabled]),
      );
    }
  });

  test('leaves F10 to a command, and is out of reach behind a dialog', async () => {
    const { ui, set } = await page(({ isAsking }) =>
      column({}, [
        menuBar({ id: 'm', commands: [command('step', { menu: 'Run', shortcut: 'F10' })] }),
        isAsking && dialog({ id: 'd', title: 'D' }, [button({ id: 'ok', label: 'OK', onPress: 1 })]),
      ]),
    );
    await keys(ui, 'Tab F10');
    expect(ui.focused().id).toBe('field');
    await set({ isAsking: true });
    await keys(ui, 'Alt+r');
    expect([ui.focused().id, menus(ui)]).toEqual(['ok', []]);
  });
});

describe('an intent', () => {
  const choose = async (ui, intent) => {
    await ui.click('m.Edit');
    await ui.click(`m.${intent}`);
  };

  function clipboard() {
    let held = '';
    return { services: { 'clipboard.readText': () => held, 'clipboard.writeText': (next) => void (held = next) } };
  }

  test('reaches the control that had the focus', async () => {
    const { ui, model } = await withBar(COMMANDS, clipboard());
    await ui.keys('Tab');
    const seen = [];
    for (const intent of ['cut', 'paste', 'paste', 'undo', 'select-all', 'copy', 'paste']) {
      await choose(ui, intent);
      seen.push(model().value);
    }
    expect([seen, ui.focused().id]).toEqual([['', 'Hello', 'HelloHello', 'Hello', 'Hello', 'Hello', 'Hello'], 'field']);
  });

  test('goes to the program when no control can use it, and is otherwise disabled', async () => {
    const { ui, sent } = await withButton([command('copy'), 'cut']);
    await ui.click('after');
    await ui.click('m');
    expect(ui.node('m.cut').disabled).toBe(true);
    await ui.click('m.copy');
    expect(sent).toEqual(['after', 'copy']);
  });

  test('copies selected labels', async () => {
    const { ui, model } = await page(
      () => column({}, [menuBar({ id: 'm', commands: [] }), text({ id: 'label' }, 'Word')]),
      clipboard(),
    );
    await ui.click(inside(ui, 'label', 8), { clicks: 2 });
    await choose(ui, 'copy');
    await ui.click('field', { clicks: 3 });
    await choose(ui, 'paste');
    expect(model().value).toBe('Word');
  });

  test('asks in a native menu, and loses nothing, where the page may not use the clipboard', async () => {
    const view = (value) => column({}, [field(value), menuBar({ id: 'm', commands: [] })]);
    const program = defineProgram({ init: () => ['Hello'], update: (_, { value }) => [value], view });
    const app = launchHeadless(defineApp({ scenes: { s: { title: 'S' } }, primary: 's' }), { s: () => program });
    const ui = await app.open('s');
    await ui.keys('Tab');
    for (const id of ['cut', 'paste']) {
      await choose(ui, id);
      expect([await ui.contextMenu(), ui.node('field').value]).toMatchObject([[{ id }], 'Hello']);
    }
    await app.close();
  });
});

describe('a context menu region', () => {
  const box = (id, more = {}) => column({ id, width: 100, height: 40, ...more }, []);
  const regions = () =>
    show({}, () =>
      column({ grow: 1, contextMenu: ['select-all'] }, [
        contextMenuRegion({ id: 'outer', commands: COMMANDS, width: 300 }, [
          after,
          box('plain'),
          box('native', { contextMenu: ['copy'] }),
          field(''),
          contextMenuRegion({ id: 'inner', label: 'Inner', commands: [command('own')] }, [box('deepest')]),
          contextMenuRegion({ id: 'off', disabled: true, commands: COMMANDS }, [box('under')]),
        ]),
      ]),
    );

  test.each([
    ['plain', ['outer.menu'], undefined],
    ['deepest', ['inner.menu'], undefined],
    ['under', ['outer.menu'], undefined],
    ['native', [], 'copy'],
    ['field', [], 'undo'],
  ])('opens the innermost menu on %s', async (target, drawn, native) => {
    const { ui } = await regions();
    const [first] = await ui.contextClick(target);
    expect([menus(ui), first?.id]).toEqual([drawn, native]);
  });

  test.each([
    ['the Menu key', (ui) => ui.keys('ContextMenu')],
    ['Shift+F10', (ui) => ui.keys('Shift+F10')],
    ['an action', (ui) => ui.act('after', { type: 'show-menu' })],
  ])('opens by %s, and gives the focus back', async (_, act) => {
    const { ui, sent } = await regions();
    await ui.keys('Tab');
    await act(ui);
    expect(ui.focused().id).toBe('outer.new');
    await ui.keys('Enter');
    expect([sent, ui.focused().id, await ui.contextMenu()]).toEqual([['new'], 'after', []]);
  });

  test('opens at the pointer, moves with another click, and has no menu of its own menu', async () => {
    const { ui } = await regions();
    await ui.contextClick({ x: 250, y: 50 });
    await ui.contextClick({ x: 200, y: 40 });
    expect(await ui.contextClick('outer.save')).toEqual([]);
    expect(ui.node('outer.menu').bounds).toMatchObject({ x: 206, y: 44 });
    await ui.click({ x: 150, y: 50 });
    expect(menus(ui)).toEqual([]);
  });
});

test.each([
  ['Mod+Shift+S', 'linux', 'Ctrl+Shift+S'],
  ['Mod+Shift+S', 'mac', '⇧⌘S'],
  ['Ctrl+Alt+Backspace', 'mac', '⌃⌥⌫'],
  ['Mod++', 'windows', 'Ctrl++'],
  ['Meta+Space', 'windows', 'Win+Space'],
  ['Alt+ArrowUp', 'linux', 'Alt+↑'],
])('%s on %s is written %s', (shortcut, platform, label) => {
  expect(shortcutLabel(shortcut, platform)).toBe(label);
});
