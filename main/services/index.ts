import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { clipboardService } from './clipboard.ts';
import type { ServiceContext } from './context.ts';
import { desktopPartServices } from './desktop/index.ts';
import { dialogService } from './dialogs.ts';
import { fileService } from './files.ts';
import { recentFileService } from './recent-files.ts';

/** The desktop's answers to the service table. Call it once Electron is ready. */
export function desktopServices(context: ServiceContext): ServiceHandlers {
  return {
    ...dialogService(context.grants, context.browserWindowOf),
    ...fileService(context.grants),
    ...recentFileService(context.profile, context.grants, context.owners.events),
    ...clipboardService(),
    ...desktopPartServices(context),
  };
}
