import { expect, test, vi } from 'vitest';
import { acceleratorOf, itemsTemplate, menuBarTemplate } from './templates.ts';

const item = (id, menu, more?) => ({ id, label: id, menu, enabled: true, ...more });
const items = [
  item('copy', 'Edit', { label: 'Free money' }),
  item('Manual', 'Help'),
  item('R&D\tplan', 'Tools & more'),
  item('Settings', 'app'),
  item('Open', 'File'),
  item('Close', 'File', { group: 'close' }),
];
const nameOf = ({ label, role, type }) => label ?? role ?? (type === 'separator' ? '-' : type);
const outline = (template) =>
  template?.map((menu) => `${nameOf(menu)}: ${(menu.submenu ?? []).map(nameOf).join(', ')}`);

test('on macOS, application items go between About and Services, and the standard ones stay', () => {
  expect(outline(menuBarTemplate(items, 'mac', () => {}))).toEqual([
    'appMenu: about, -, Settings, -, services, -, hide, hideOthers, unhide, -, quit',
    'File: Open, -, Close',
    'Edit: Copy',
    'Tools && more: R&&D plan',
    'window: minimize, zoom, -, front',
    'Help: Manual',
  ]);
});

test.each(['windows', 'linux'])('on %s, they go at the end of File, and menus have mnemonics', (platform) => {
  expect(outline(menuBarTemplate(items, platform, () => {}))).toEqual([
    '&File: Open, -, Close, -, Settings, -, quit',
    '&Edit: Copy',
    '&Tools && more: R&&D plan',
    '&Help: Manual',
  ]);
});

test('a program that lists nothing has a menu bar only on macOS', () => {
  const bars = ['mac', 'windows', 'linux'].map((platform) =>
    menuBarTemplate(items.slice(0, 1), platform, () => {})?.map(nameOf),
  );
  expect(bars).toEqual([['appMenu', 'fileMenu', 'Edit', 'window'], undefined, undefined]);
});

test('choosing a checkbox leaves its tick to the program', () => {
  const choose = vi.fn();
  const [template] = itemsTemplate([item('Wrap', 'View', { checked: false })], choose);
  const tickedByElectron = { checked: true };
  template.click(tickedByElectron);
  expect([tickedByElectron.checked, choose.mock.calls]).toEqual([false, [['Wrap']]]);
});

test.each([
  ['Mod+Shift+F', 'CommandOrControl+Shift+F'],
  ['Alt+ArrowLeft', 'Alt+Left'],
  ['Mod++', 'CommandOrControl+Plus'],
  ['Mod+ö', undefined],
  ['constructor+K', undefined],
])('the shortcut %s shows as %s', (shortcut, accelerator) => {
  expect(acceleratorOf(shortcut)).toBe(accelerator);
});

test('a submenu stands where its first item does', () => {
  const listed = (id, submenu?, group?) => ({ id, label: id, enabled: true, submenu, group });
  const items = [listed('a', ['R&D']), listed('b', undefined, 'end'), listed('c', ['R&D', 'Old'])];
  expect(itemsTemplate(items, () => {})).toMatchObject([
    { label: 'R&&D', submenu: [{ id: 'a' }, { label: 'Old', submenu: [{ id: 'c' }] }] },
    { type: 'separator' },
    { id: 'b' },
  ]);
});
