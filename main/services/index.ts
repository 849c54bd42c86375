import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { ServiceContext } from './context.ts';
import { dialogService } from './dialogs.ts';
import { fileService } from './files.ts';
import { acceptDrops } from './files/drops.ts';
import { revealService } from './files/reveal.ts';
import { recentFileService } from './recent-files.ts';

/** The desktop's answers to the service table. Call it once Electron is ready. */
export function desktopServices(context: ServiceContext): ServiceHandlers {
  acceptDrops(context.grants);
  return {
    ...dialogService(context),
    ...fileService(context.grants),
    ...revealService(context.grants),
    ...recentFileService(context.profile, context.grants, context.owners.events),
  };
}
