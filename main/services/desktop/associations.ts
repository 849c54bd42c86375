import { homedir } from 'node:os';
import { app as electron } from 'electron';
import type { App } from '../../../shared/app.ts';
import { AVAILABLE, type Availability, unavailable } from '../../../shared/capabilities.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { Association } from '../../../shared/methods/desktop.ts';
import { type AssociationPlan, desktopEntryPaths, planAssociation } from './association-rules.ts';
import { PLATFORM, requireAvailable } from './platform.ts';
import { anyExists, isInstalled, outputOf } from './programs.ts';

const TIMEOUT_MS = 10_000;

/** Electron sets this from `desktopName` in package.json, or else from the app's name. */
const desktopEntry = (): string => process.env.CHROME_DESKTOP ?? `${electron.name}.desktop`;

export async function probeAssociations(): Promise<Availability> {
  if (PLATFORM === 'windows') return AVAILABLE;
  if (PLATFORM === 'mac') return electron.isPackaged ? AVAILABLE : unavailable('The app is not packaged.');
  if (!(await isInstalled('xdg-mime'))) return unavailable('xdg-mime is not installed.');
  return (await anyExists(desktopEntryPaths(desktopEntry(), process.env, homedir())))
    ? AVAILABLE
    : unavailable(`The app's desktop entry, ${desktopEntry()}, is not installed.`);
}

/** Makes the app the default for its own kinds of link and file. */
export function associationService(app: App): ServiceHandlers {
  const planFor = async (wanted: Association): Promise<AssociationPlan> => {
    const plan = planAssociation(app, wanted, PLATFORM, process.defaultApp ? electron.getAppPath() : undefined);
    requireAvailable(await probeAssociations());
    return plan;
  };
  return {
    'associations.isDefault': async (wanted) => isDefault(await planFor(wanted)),
    'associations.register': async (wanted) => {
      const plan = await planFor(wanted);
      if ('scheme' in plan) electron.setAsDefaultProtocolClient(plan.scheme, process.execPath, [...plan.args]);
      else await xdgMime('default', desktopEntry(), plan.mimeType);
      if (!(await isDefault(plan))) throw new ServiceError('failed', 'The system did not make the app the default.');
    },
  };
}

async function isDefault(plan: AssociationPlan): Promise<boolean> {
  if ('scheme' in plan) return electron.isDefaultProtocolClient(plan.scheme, process.execPath, [...plan.args]);
  return (await xdgMime('query', 'default', plan.mimeType)) === desktopEntry();
}

/** Its own messages name paths, which a page must not learn. */
function xdgMime(...args: string[]): Promise<string> {
  return outputOf('xdg-mime', args, TIMEOUT_MS).catch(() => {
    throw new ServiceError('failed', 'xdg-mime could not read or change the default apps.');
  });
}
