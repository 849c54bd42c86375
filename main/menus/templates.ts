import type { MenuItemConstructorOptions } from 'electron';
import { hasMenuBar, INTENTS, isIntent, type MenuItem } from '../../shared/commands.ts';
import type { Platform } from '../../shared/input.ts';

type Template = MenuItemConstructorOptions[];

/** Called with the id of the chosen item. */
export type Choose = (id: string) => void;

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };
/** These keep their places. Other menus come between View and Window, in the order of their first commands. */
const ORDER: Readonly<Record<string, number>> = { File: -3, Edit: -2, View: -1, Window: 1, Help: 2 };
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
export function menuText(label: string): string {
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
  return items.flatMap((item, index) => {
    const { id, enabled, checked, group } = item;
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
    return index > 0 && items[index - 1]?.group !== group ? [SEPARATOR, entry] : [entry];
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

  const titles = new Set([
    'File',
    ...items.flatMap(({ menu }) => (menu === undefined || menu === 'app' ? [] : menu)),
    ...(isMac ? ['Window'] : []),
  ]);
  const rank = (title: string): number => (Object.hasOwn(ORDER, title) ? (ORDER[title] ?? 0) : 0);
  const menus = [...titles]
    .sort((a, b) => rank(a) - rank(b))
    .map((title): MenuItemConstructorOptions => {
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
