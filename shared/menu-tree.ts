import type { MenuItem } from './commands.ts';

/** A line of a menu: a command or a submenu. A separator comes before one that `startsGroup`. */
export type MenuEntry<Item> = { readonly startsGroup: boolean } & (
  | { readonly item: Item }
  | { readonly title: string; readonly entries: readonly MenuEntry<Item>[] }
);

/** These keep their places. Other menus come between View and Window, in the order of their first commands. */
const ORDER: ReadonlyMap<string, number> = new Map(
  Object.entries({ File: -3, Edit: -2, View: -1, Window: 1, Help: 2 }),
);

/** The titles of a menu bar, in order. Those in `always` are there even without items. */
export function menuTitles(items: readonly MenuItem[], always: readonly string[]): string[] {
  const titles = new Set([
    ...always,
    ...items.flatMap(({ menu }) => (menu === undefined || menu === 'app' ? [] : menu)),
  ]);
  return [...titles].sort((a, b) => (ORDER.get(a) ?? 0) - (ORDER.get(b) ?? 0));
}

/** One menu's items as its lines. A submenu has the place and the group of its first item. */
export function menuTree<Item extends MenuItem>(items: readonly Item[], depth = 0): MenuEntry<Item>[] {
  const submenus = new Map<string, Item[]>();
  const firsts = items.filter((item) => {
    const title = item.submenu?.[depth];
    if (title === undefined) return true;
    const members = submenus.get(title) ?? [];
    submenus.set(title, members);
    return members.push(item) === 1;
  });
  return firsts.map((item, index) => {
    const title = item.submenu?.[depth];
    const startsGroup = index > 0 && firsts[index - 1]?.group !== item.group;
    return title === undefined
      ? { startsGroup, item }
      : { startsGroup, title, entries: menuTree(submenus.get(title) ?? [], depth + 1) };
  });
}
