import type { BrowserWindow, Menu } from 'electron';
import type { MenuItem } from '../../shared/commands.ts';

/** A native menu, and the commands that it was made from. */
export interface CommandMenu {
  readonly menu: Menu | null;
  readonly items: readonly MenuItem[];
}

/** Each window's menu bar. `shape` is all about a menu that cannot be changed in place. */
export const menuBars = new WeakMap<BrowserWindow, CommandMenu & { readonly shape: string }>();

/** The context menu that is open over a window. Electron does not keep an open menu alive. */
export const contextMenus = new Map<BrowserWindow, CommandMenu>();

export function closeContextMenu(window: BrowserWindow): void {
  const open = contextMenus.get(window);
  contextMenus.delete(window);
  open?.menu?.closePopup();
}
