import { posix } from 'node:path';
import type { App } from '../../../shared/app.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { Platform } from '../../../shared/input.ts';
import type { Association } from '../../../shared/methods/desktop.ts';

/** How a system is told of an association: through xdg-mime, or as Electron's protocol client. */
export type AssociationPlan =
  | { readonly mimeType: string }
  | { readonly scheme: string; readonly args: readonly string[] };

/** `appPath` is the app's folder, if it runs as `electron <app>`. */
export function planAssociation(
  { schemes, desktop }: Pick<App, 'schemes' | 'desktop'>,
  wanted: Association,
  platform: Platform,
  appPath?: string,
): AssociationPlan {
  const [name, listed, list] =
    'scheme' in wanted
      ? [wanted.scheme.toLowerCase(), schemes, 'schemes']
      : [wanted.mimeType.toLowerCase(), desktop?.mimeTypes ?? [], 'desktop.mimeTypes'];
  if (!listed.some((each) => each.toLowerCase() === name)) {
    throw new ServiceError('denied', `"${name}" is not one of the app's ${list}.`);
  }
  if (platform === 'linux') return { mimeType: 'scheme' in wanted ? `x-scheme-handler/${name}` : name };
  if ('mimeType' in wanted) {
    throw new ServiceError('unavailable', 'On this system, the installer and the user choose the app for a file type.');
  }
  // Windows puts the link on a command line. After `--`, no part of it can be taken for a switch.
  return { scheme: name, args: platform === 'windows' ? [...(appPath ? [appPath] : []), '--'] : [] };
}

/** Where Linux looks for a desktop entry. */
export function desktopEntryPaths(entry: string, env: NodeJS.ProcessEnv, home: string): string[] {
  const own = env.XDG_DATA_HOME || posix.join(home, '.local/share');
  const system = (env.XDG_DATA_DIRS || '/usr/local/share:/usr/share').split(':');
  return [own, ...system].map((folder) => posix.join(folder, 'applications', entry));
}
