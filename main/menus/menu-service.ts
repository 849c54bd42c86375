import { BrowserWindow, Menu } from 'electron';
import { isIntent, type MenuItem } from '../../shared/commands.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { PAGE_CALLS } from '../../shared/protocol.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { ServiceContext } from '../services/context.ts';
import { type Choose, itemsTemplate, menuBarTemplate } from './templates.ts';
import { closeContextMenu, contextMenus, menuBars } from './window-menus.ts';

/** Replaces Electron's default menu, which offers reload and DevTools. macOS needs these roles for its standard keys. */
export function installDefaultMenu(): void {
  const roles = (['appMenu', 'fileMenu', 'editMenu', 'windowMenu'] as const).map((role) => ({ role }));
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(roles) : null);
}

/** Shows each window's commands in its menu bar, which on macOS is the application's while it has the focus. */
export function menuService({ owners, browserWindowOf }: ServiceContext): ServiceHandlers {
  const { slots, map, registry, events, platform } = owners;
  const isMac = platform.name === 'mac';
  let shownOnMac: WindowId | undefined;

  const chooser =
    (window: WindowId): Choose =>
    (id) => {
      // The keyboard is in a native panel, such as the name field of a save dialog.
      if (isMac && isIntent(id) && !BrowserWindow.getFocusedWindow())
        return Menu.sendActionToFirstResponder(`${id.replace('-all', 'All')}:`);

      void slots
        .get(window)
        ?.channel?.call(PAGE_CALLS.command, id)
        .then((result) => {
          if (result.status === 'success' && result.value === true && isIntent(id))
            browserWindowOf(window)?.webContents[id === 'select-all' ? 'selectAll' : id]();
        });
    };

  const showOnMac = (window: WindowId | undefined): void => {
    shownOnMac = window;
    const owner = window === undefined ? undefined : browserWindowOf(window);
    const menu = owner && menuBars.get(owner)?.menu;
    if (menu) Menu.setApplicationMenu(menu);
    else installDefaultMenu();
  };
  events.listen('window', ({ window, change, record }) => {
    if (isMac && change === 'closed' && window === shownOnMac) showOnMac(undefined);
    if (isMac && change === 'focused' && record.focused) showOnMac(window);
  });

  return {
    'page.setMenu': (items, { window }) => {
      const owner = browserWindowOf(window);
      if (!owner) return;
      // A native panel's text field needs the Edit menu whatever the page has focused.
      const listed = isMac ? items.map((item) => ({ ...item, enabled: item.enabled || isIntent(item.id) })) : items;
      const shape = JSON.stringify(
        listed.map((item) => ({ ...item, enabled: undefined, checked: item.checked !== undefined })),
      );
      const bar = menuBars.get(owner);
      if (bar?.shape === shape) return setStates(bar.menu, listed);
      const template = menuBarTemplate(listed, platform.name, chooser(window));
      const menu = template ? Menu.buildFromTemplate(template) : null;
      menuBars.set(owner, { menu, items, shape });
      if (isMac && (window === shownOnMac || registry.get(window)?.focused)) showOnMac(window);
      if (!isMac && (menu ?? bar?.menu) && !slots.get(window)?.scene.frameless) map.nativeOf(window)?.setMenu(menu);
    },
    'page.showMenu': ({ items, x, y }, { window }) => {
      const parent = browserWindowOf(window);
      if (!parent) return;
      for (const owner of contextMenus.keys()) closeContextMenu(owner);
      const menu = Menu.buildFromTemplate(itemsTemplate(items, chooser(window)));
      const zoom = parent.webContents.getZoomFactor();
      contextMenus.set(parent, { menu, items });
      menu.popup({
        window: parent,
        x: Math.round(x * zoom),
        y: Math.round(y * zoom),
        callback: () => contextMenus.get(parent)?.menu === menu && contextMenus.delete(parent),
      });
    },
  };
}

/** Changing a menu in place does not close it, as replacing it would. */
function setStates(menu: Menu | null, items: readonly MenuItem[]): void {
  const states = new Map(items.map((item) => [item.id, item]));
  // `getMenuItemById` would search the whole bar for each.
  const visit = (parent: Menu | null | undefined): void => {
    for (const item of parent?.items ?? []) {
      const { enabled = item.enabled, checked } = states.get(item.id) ?? {};
      if (item.enabled !== enabled) item.enabled = enabled;
      if (checked !== undefined) item.checked = checked;
      visit(item.submenu);
    }
  };
  visit(menu);
}
