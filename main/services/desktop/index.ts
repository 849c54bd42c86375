import type { ServiceProbes } from '../../../shared/capabilities.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { ServiceContext } from '../context.ts';
import { associationService, probeAssociations } from './associations.ts';
import { capabilityService } from './capabilities.ts';
import { linkService, probeLinks } from './links.ts';
import { notificationService, probeNotifications } from './notifications.ts';
import { permissionService } from './permissions.ts';
import { printingService } from './printing.ts';
import { probeSharing, sharingService } from './sharing.ts';
import { probeTray, trayService } from './tray.ts';

/** The services that reach outside the app's windows. `probes` are those of other services, for the capability summary. */
export function desktopPartServices(context: ServiceContext, probes: ServiceProbes = {}): ServiceHandlers {
  return {
    ...linkService(context.app),
    ...notificationService(context.owners.events),
    ...trayService(context.owners.events),
    ...permissionService(context),
    ...sharingService(context),
    ...printingService(context),
    ...associationService(context.app),
    ...capabilityService(context, {
      links: probeLinks,
      notifications: probeNotifications,
      tray: probeTray,
      sharing: probeSharing,
      associations: probeAssociations,
      ...probes,
    }),
  };
}
