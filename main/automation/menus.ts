import type { BrowserWindow } from 'electron';
import type { WindowMenus } from '../../shared/automation/protocol.ts';
import type { MenuItem } from '../../shared/commands.ts';
import { ServiceError } from '../../shared/errors.ts';
import { closeContextMenu, type CommandMenu, contextMenus, menuBars } from '../menus/window-menus.ts';

/** The commands that a window's native menus hold, with the labels and states that those show. */
export function listMenus(window: BrowserWindow): WindowMenus {
  return { bar: itemsOf(menuBars.get(window)), context: itemsOf(contextMenus.get(window)) };
}

/** Clicks an item of the open context menu, or else of the menu bar. */
export function clickMenuItem(window: BrowserWindow, id: string): void {
  const item = (contextMenus.get(window) ?? menuBars.get(window))?.menu?.getMenuItemById(id);
  if (!item?.enabled) throw new ServiceError('not-found', `The menu no longer offers the command "${id}".`);
  closeContextMenu(window);
  (item.click as (event: undefined, window: BrowserWindow) => void)(undefined, window);
}

function itemsOf(shown: CommandMenu | undefined): MenuItem[] {
  return (shown?.items ?? []).flatMap((item) => {
    const native = shown?.menu?.getMenuItemById(item.id);
    if (!native) return [];
    const checked = native.type === 'checkbox' ? native.checked : undefined;
    return { ...item, label: native.label.replaceAll('&&', '&'), enabled: native.enabled, checked };
  });
}
