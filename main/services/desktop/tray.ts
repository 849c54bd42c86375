import { Menu, type MenuItemConstructorOptions, type NativeImage, Tray } from 'electron';
import { AVAILABLE, type Availability, unavailable } from '../../../shared/capabilities.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { EventHub } from '../../../shared/host/event-hub.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { TrayEntry, TrayEvent, TraySpec } from '../../../shared/methods/desktop.ts';
import type { WindowId } from '../../../shared/windows.ts';
import { decodePng } from '../png-image.ts';
import { Turns } from '../files/turns.ts';
import { menuLabel, trayTooltip } from './plain-text.ts';
import { PLATFORM, requireAvailable } from './platform.ts';
import { askBus } from './session-bus.ts';
import { shared } from './shared-run.ts';
import { WindowItems } from './window-items.ts';

const MAX_PER_WINDOW = 8;
const MAC_ICON_POINTS = 16;

const WATCHER = 'org.kde.StatusNotifierWatcher';

/** On Linux, Electron makes a tray item without complaint even where nothing will show it. */
export const probeTray: () => Promise<Availability> = shared(async () => {
  if (PLATFORM !== 'linux') return AVAILABLE;
  const get = 'org.freedesktop.DBus.Properties.Get';
  const reply = await askBus(WATCHER, '/StatusNotifierWatcher', get, WATCHER, 'IsStatusNotifierHostRegistered');
  return reply?.includes('true') ? AVAILABLE : unavailable('The desktop has no tray that shows StatusNotifier items.');
});

/** Items in the tray, or in the menu bar on macOS. */
export function trayService(events: EventHub): ServiceHandlers {
  const items = new WindowItems<Tray, TrayEvent>(events, (tray) => tray.destroy());
  // Showing waits for a probe, and a later call to change or remove the item must not get ahead.
  const turns = new Turns<WindowId>();
  return {
    'tray.show': (spec, { window, pending }) => {
      const { id, tooltip, menu } = spec;
      const icon = iconOf(spec);
      const probing = probeTray();
      const create = (): Tray => {
        if (items.idsOf(window).length >= MAX_PER_WINDOW) {
          throw new ServiceError('too-large', `A window can have at most ${MAX_PER_WINDOW} tray items.`);
        }
        const tray = new Tray(icon).on('click', () => items.emit(window, { tray: id }));
        items.set(window, id, tray);
        return tray;
      };
      return turns.take(window, async () => {
        requireAvailable(await probing);
        pending.signal.throwIfAborted();
        const tray = items.get(window, id) ?? create();
        const choose = (entry: string): void => items.emit(window, { tray: id, entry });
        tray.setImage(icon);
        tray.setToolTip(trayTooltip(tooltip, PLATFORM));
        tray.setContextMenu(menu ? Menu.buildFromTemplate(menu.map((entry) => templateOf(entry, choose))) : null);
      });
    },
    'tray.remove': (id, { window }) => turns.take(window, async () => items.remove(window, id)),
    'tray.events': (_, caller) => items.stream(caller),
  };
}

function iconOf({ icon, template = false }: TraySpec): NativeImage {
  const image = decodePng(icon);
  if (PLATFORM !== 'mac') return image;
  // The other systems scale an icon to fit. macOS draws it at its size in points.
  const fitted = decodePng(image.resize({ height: MAC_ICON_POINTS * 2 }).toPNG(), 2);
  fitted.setTemplateImage(template);
  return fitted;
}

function templateOf(entry: TrayEntry, choose: (id: string) => void): MenuItemConstructorOptions {
  if (entry === 'separator') return { type: 'separator' };
  const label = menuLabel(entry.label);
  if ('items' in entry) return { label, submenu: entry.items.map((item) => templateOf(item, choose)) };
  const { id, enabled = true, checked } = entry;
  return {
    label,
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    click(item) {
      // Electron ticks a checkbox by itself, but only the program's model may decide that.
      item.checked = checked ?? false;
      choose(id);
    },
  };
}
