import { BrowserWindow, Menu } from 'electron';
import { isIntent, isNativeIntent, type MenuItem } from '../../shared/commands.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { PAGE_CALLS } from '../../shared/protocol.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { ServiceContext } from '../services/context.ts';
import { type Choose, itemsTemplate, menuBarTemplate } from './templates.ts';

/** Replaces Electron's default menu, which offers reload and DevTools. macOS needs these roles for its standard keys. */
export function installDefaultMenu(): void {
  const roles = (['appMenu', 'fileMenu', 'editMenu', 'windowMenu'] as const).map((role) => ({ role }));
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(roles) : null);
}

/** Shows each window's commands in its menu bar, which on macOS is the application's while it has the focus. */
export function menuService({ owners, browserWindowOf }: ServiceContext): ServiceHandlers {
  const { slots, map, registry, events, platform } = owners;
  const isMac = platform.name === 'mac';
  /** `shape` is all about a menu that cannot be changed in place. */
  const bars = new Map<WindowId, { readonly menu: Menu | null; readonly shape: string }>();
  /** Electron does not keep an open menu alive. */
  const popups = new Set<Menu>();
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
          if (result.status === 'success' && result.value === true && isNativeIntent(id))
            browserWindowOf(window)?.webContents[id]();
        });
    };

  const showOnMac = (window: WindowId | undefined): void => {
    shownOnMac = window;
    const menu = window === undefined ? undefined : bars.get(window)?.menu;
    if (menu) Menu.setApplicationMenu(menu);
    else installDefaultMenu();
  };
  events.listen('window', ({ window, change, record }) => {
    if (change === 'closed') bars.delete(window);
    if (isMac && change === 'closed' && window === shownOnMac) showOnMac(undefined);
    if (isMac && change === 'focused' && record.focused) showOnMac(window);
  });

  return {
    'page.setMenu': (items, { window }) => {
      // A native panel's text field needs the Edit menu whatever the page has focused.
      const listed = isMac ? items.map((item) => ({ ...item, enabled: item.enabled || isIntent(item.id) })) : items;
      const shape = JSON.stringify(
        listed.map((item) => ({ ...item, enabled: undefined, checked: item.checked !== undefined })),
      );
      const bar = bars.get(window);
      if (bar?.shape === shape) return setStates(bar.menu, listed);
      const template = menuBarTemplate(listed, platform.name, chooser(window));
      const menu = template ? Menu.buildFromTemplate(template) : null;
      bars.set(window, { menu, shape });
      if (isMac && (window === shownOnMac || registry.get(window)?.focused)) showOnMac(window);
      if (!isMac && (menu ?? bar?.menu) && !slots.get(window)?.scene.frameless) map.nativeOf(window)?.setMenu(menu);
    },
    'page.showMenu': ({ items, x, y }, { window }) => {
      const parent = browserWindowOf(window);
      if (!parent) return;
      for (const open of popups) open.closePopup();
      const menu = Menu.buildFromTemplate(itemsTemplate(items, chooser(window)));
      const zoom = parent.webContents.getZoomFactor();
      popups.add(menu);
      menu.popup({
        window: parent,
        x: Math.round(x * zoom),
        y: Math.round(y * zoom),
        callback: () => popups.delete(menu),
      });
    },
  };
}

/** Changing a menu in place does not close it, as replacing it would. */
function setStates(menu: Menu | null, items: readonly MenuItem[]): void {
  for (const { id, enabled, checked } of items) {
    const item = menu?.getMenuItemById(id);
    if (item) item.enabled = enabled;
    if (item && checked !== undefined) item.checked = checked;
  }
}
