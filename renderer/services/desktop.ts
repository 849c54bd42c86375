import type { HostCapabilitySummary } from '../../shared/capabilities.ts';
import type { Permission, PermissionState } from '../../shared/desktop.ts';
import type {
  Association,
  NotificationSpec,
  PdfOptions,
  ShareContent,
  TrayEvent,
  TraySpec,
} from '../../shared/methods/desktop.ts';
import { hostTask, type ServiceTask } from '../runtime/service-task.ts';
import { type Subscription, subscription } from '../runtime/subscription.ts';

/** The parts of the desktop outside the app's windows. */
export interface DesktopServices {
  /** Probes the machine. Every scene may call it. */
  capabilities(): ServiceTask<HostCapabilitySummary>;
  /** Opens a URL in the user's own app for it. */
  readonly links: { open(url: string): ServiceTask<void> };
  /** A notification goes with the window that showed it. */
  readonly notifications: {
    show(notification: NotificationSpec): ServiceTask<void>;
    dismiss(id: string): ServiceTask<void>;
  };
  /** A tray item goes with the window that showed it. */
  readonly tray: { show(item: TraySpec): ServiceTask<void>; remove(id: string): ServiceTask<void> };
  readonly permissions: {
    query(permission: Permission): ServiceTask<PermissionState>;
    /** Asks the user, unless they have already answered. */
    request(permission: Permission): ServiceTask<'granted' | 'denied'>;
  };
  /** Shows the system's share menu. Success does not say that the user chose anything. */
  readonly sharing: { share(content: ShareContent): ServiceTask<void> };
  /** Puts what the window shows on one page. */
  readonly printing: { pdf(options?: PdfOptions): ServiceTask<Uint8Array>; print(): ServiceTask<void> };
  /** Whether the system opens a kind of link or file with this app. */
  readonly associations: {
    isDefault(association: Association): ServiceTask<boolean>;
    register(association: Association): ServiceTask<void>;
  };
}

export const desktopServices: DesktopServices = {
  capabilities: () => hostTask('page.capabilities', undefined),
  links: { open: (url) => hostTask('links.open', url) },
  notifications: {
    show: (notification) => hostTask('notifications.show', notification),
    dismiss: (id) => hostTask('notifications.dismiss', id),
  },
  tray: { show: (item) => hostTask('tray.show', item), remove: (id) => hostTask('tray.remove', id) },
  permissions: {
    query: (permission) => hostTask('permissions.query', permission),
    request: (permission) => hostTask('permissions.request', permission),
  },
  sharing: { share: (content) => hostTask('sharing.share', content) },
  printing: {
    pdf: (options = {}) => hostTask('printing.pdf', options),
    print: () => hostTask('printing.print', undefined),
  },
  associations: {
    isDefault: (association) => hostTask('associations.isDefault', association),
    register: (association) => hostTask('associations.register', association),
  },
};

/** Sends a message when the user clicks one of this window's notifications. */
export function onNotificationClick<const Msg>(toMessage: (id: string) => Msg | undefined): Subscription<Msg> {
  return subscription<string, Msg>(
    'notifications:clicks',
    (emit, { stream }) => stream(hostTask('notifications.clicks', undefined), emit, 'unavailable'),
    toMessage,
  );
}

/** Sends a message when the user activates one of this window's tray items, or chooses from its menu. */
export function onTrayEvent<const Msg>(toMessage: (event: TrayEvent) => Msg | undefined): Subscription<Msg> {
  return subscription<TrayEvent, Msg>(
    'tray:events',
    (emit, { stream }) => stream(hostTask('tray.events', undefined), emit, 'unavailable'),
    toMessage,
  );
}
