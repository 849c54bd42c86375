import { AVAILABLE, type Availability, unavailable } from '../../shared/capabilities.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { logError } from '../log.ts';
import { menuService } from '../menus/menu-service.ts';
import { assetService } from './assets.ts';
import { clipboardService } from './clipboard.ts';
import type { ServiceContext } from './context.ts';
import { desktopPartServices } from './desktop/index.ts';
import { dialogService } from './dialogs.ts';
import { fileService } from './files.ts';
import { acceptDrops } from './files/drops.ts';
import { revealService } from './files/reveal.ts';
import { recentFileService } from './recent-files.ts';
import { probeKeychain, secretService } from './secrets.ts';

/** The desktop's answers to the service table. Call it once Electron is ready. */
export function desktopServices(context: ServiceContext): ServiceHandlers {
  acceptDrops(context.grants);
  return {
    ...assetService,
    ...menuService(context),
    ...dialogService(context),
    ...fileService(context.grants, logError),
    ...revealService(context.grants),
    ...recentFileService(context.profile, context.grants, context.owners.events),
    ...clipboardService(),
    ...secretService(),
    ...desktopPartServices(context, { secrets: keychainAvailability }),
  };
}

/** A keychain that is locked is there, and asks the user when it is used. */
async function keychainAvailability(): Promise<Availability> {
  return (await probeKeychain()) === 'unavailable'
    ? unavailable('There is no keychain, or no scene uses it.')
    : AVAILABLE;
}
