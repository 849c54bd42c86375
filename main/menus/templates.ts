import type { MenuItemConstructorOptions } from 'electron';
import { hasMenuBar, INTENTS, isIntent, type MenuItem } from '../../shared/commands.ts';
import type { Platform } from '../../shared/input.ts';
import { type MenuEntry, menuTitles, menuTree } from '../../shared/menu-tree.ts';

type Template = MenuItemConstructorOptions[];

/** Called with the id of the chosen item. */
export type Choose = (id: string) => void;

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };
const MODIFIERS: Readonly<Record<string, string>> = {
  mod: 'CommandOrControl',
  ctrl: 'Control',
  alt: 'Alt',
  shift: 'Shift',
  meta: 'Super',
};
const NAMED_KEY =
  /^(F\d\d?|Space|Tab|Backspace|Delete|Insert|Enter|Up|Down|Left|Right|Home|End|PageUp|PageDown|Escape|Plus)$/;

/** A label that shows as it is written. Electron would take `&` for a mnemonic, and Windows a tab for a shortcut. */
function menuText(label: string): string {
  return label.replaceAll('&', '&&').replaceAll(/\p{Cc}+/gu, ' ');
}

/** A shortcut in Electron's notation, if it has one. */
export function acceleratorOf(shortcut: string): string | undefined {
  const parts = shortcut.split(/\+(?!$)/);
  const key = (parts.pop() ?? '').replace(/^Arrow/, '').replace('+', 'Plus');
  const modifiers = parts.map((part) =>
    Object.hasOwn(MODIFIERS, part.toLowerCase()) ? MODIFIERS[part.toLowerCase()] : undefined,
  );
  const isKnown = !modifiers.includes(undefined) && (/^[!-~]$/.test(key) || NAMED_KEY.test(key));
  return isKnown ? [...modifiers, key].join('+') : undefined;
}

/** One menu's items, with a separator between groups. */
export function itemsTemplate(items: readonly MenuItem[], choose: Choose): Template {
  return entriesTemplate(menuTree(items), choose);
}

function entriesTemplate(entries: readonly MenuEntry<MenuItem>[], choose: Choose): Template {
  return entries.flatMap((listed) => {
    const before = listed.startsGroup ? [SEPARATOR] : [];
    if ('entries' in listed)
      return [...before, { label: menuText(listed.title), submenu: entriesTemplate(listed.entries, choose) }];
    const { item } = listed;
    const { id, enabled, checked } = item;
    // A page cannot dress up Paste as something else.
    const { label, shortcut } = isIntent(id) ? INTENTS[id] : item;
    const entry: MenuItemConstructorOptions = {
      id,
      label: menuText(label),
      enabled,
      ...(checked !== undefined && { type: 'checkbox', checked }),
      accelerator: shortcut === undefined ? undefined : acceleratorOf(shortcut),
      // The page handles shortcuts, because only it knows of input methods, dialogs and the focus.
      registerAccelerator: false,
      click: (self) => {
        // Electron has ticked the box by itself. Whether it is ticked is for the program to say.
        if (checked !== undefined) self.checked = !self.checked;
        choose(id);
      },
    };
    return [...before, entry];
  });
}

/** The menu bar for a window's items, if it has one. */
export function menuBarTemplate(items: readonly MenuItem[], platform: Platform, choose: Choose): Template | undefined {
  const isMac = platform === 'mac';
  if (!hasMenuBar(items, platform)) return undefined;
  const inMenu = (title: string): Template =>
    itemsTemplate(
      items.filter(({ menu }) => menu === title),
      choose,
    );
  const joined = (...groups: Template[]): Template =>
    groups.filter((group) => group.length > 0).flatMap((group, index) => (index > 0 ? [SEPARATOR, ...group] : group));

  const menus = menuTitles(items, isMac ? ['File', 'Window'] : ['File']).map((title): MenuItemConstructorOptions => {
    const own = inMenu(title);
    if (!isMac)
      return {
        label: `&${menuText(title)}`,
        submenu: title === 'File' ? joined(own, inMenu('app'), [{ role: 'quit' }]) : own,
      };
    if (title === 'File' && own.length === 0) return { role: 'fileMenu' };
    if (title === 'Window')
      return { role: 'window', submenu: joined([{ role: 'minimize' }, { role: 'zoom' }], own, [{ role: 'front' }]) };
    return { label: menuText(title), submenu: own, ...(title === 'Help' && { role: 'help' }) };
  });
  if (!isMac) return menus;
  const hiding: Template = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }];
  return [
    {
      role: 'appMenu',
      submenu: joined([{ role: 'about' }], inMenu('app'), [{ role: 'services' }], hiding, [{ role: 'quit' }]),
    },
    ...menus,
  ];
}
