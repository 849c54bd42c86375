import { Notification } from 'electron';
import { AVAILABLE, type Availability, unavailable } from '../../../shared/capabilities.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { EventHub } from '../../../shared/host/event-hub.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { WindowId } from '../../../shared/windows.ts';
import { Turns } from '../files/turns.ts';
import { notificationBody } from './plain-text.ts';
import { PLATFORM, requireAvailable } from './platform.ts';
import { askBus } from './session-bus.ts';
import { shared } from './shared-run.ts';
import { WindowItems } from './window-items.ts';

/** One that has left the screen can still be clicked in the system's list, so none is let go until there are this many. */
const MAX_PER_WINDOW = 64;
/** macOS may first ask the user whether the app may notify. */
const SHOW_TIMEOUT_MS = 30_000;

const DAEMON = 'org.freedesktop.Notifications';

/** On Linux, Electron's calls block main until the daemon answers, so the daemon is asked from outside first. */
const daemonCapabilities = shared(async () =>
  PLATFORM === 'linux' ? askBus(DAEMON, '/org/freedesktop/Notifications', `${DAEMON}.GetCapabilities`) : [],
);

function availability(capabilities: readonly string[] | undefined): Availability {
  if (!capabilities) return unavailable('No notification daemon answers on the session bus.');
  return Notification.isSupported() ? AVAILABLE : unavailable('The system’s notification library is missing.');
}

export async function probeNotifications(): Promise<Availability> {
  return availability(await daemonCapabilities());
}

/** The system's notifications. */
export function notificationService(events: EventHub): ServiceHandlers {
  const items = new WindowItems<Notification, string>(events, (notification) => notification.close());
  // Showing waits for a probe, and a later call to change or remove the item must not get ahead.
  const turns = new Turns<WindowId>();
  return {
    'notifications.show': async ({ id, title, body = '', silent = false }, { window, pending }) => {
      const asking = daemonCapabilities();
      const { shown } = await turns.take(window, async () => {
        const capabilities = await asking;
        requireAvailable(availability(capabilities));
        pending.signal.throwIfAborted();
        const notification = new Notification({ title, body: notificationBody(body, capabilities ?? []), silent });
        notification.on('click', () => items.emit(window, id));
        items.set(window, id, notification);
        for (const old of items.idsOf(window).slice(0, -MAX_PER_WINDOW)) items.remove(window, old);
        return { shown: show(notification) };
      });
      await shown;
    },
    'notifications.dismiss': (id, { window }) => turns.take(window, async () => items.remove(window, id)),
    'notifications.clicks': (_, caller) => items.stream(caller),
  };
}

function show(notification: Notification): Promise<void> {
  let timer: NodeJS.Timeout;
  return new Promise<void>((resolve, reject) => {
    const fail = (why: string): void => reject(new ServiceError('failed', `The notification did not show. ${why}`));
    timer = setTimeout(() => fail('The system did not answer.'), SHOW_TIMEOUT_MS);
    notification.once('show', () => resolve());
    notification.once('failed', (_, why) => fail(why));
    notification.show();
  }).finally(() => clearTimeout(timer));
}
