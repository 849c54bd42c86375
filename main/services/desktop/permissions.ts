import { app as electron, type BrowserWindow, dialog, session, systemPreferences, type WebContents } from 'electron';
import type { Permission, PermissionState } from '../../../shared/desktop.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { WindowId } from '../../../shared/windows.ts';
import type { ServiceContext } from '../context.ts';
import { queueDialog } from '../dialog-queue.ts';
import { permissionsFor, permissionState } from './permission-rules.ts';
import { PLATFORM } from './platform.ts';

const WORDS: Readonly<Record<Permission, string>> = {
  camera: 'use your camera',
  microphone: 'use your microphone',
  location: 'know your location',
  midi: 'control your MIDI devices',
};

const isMedia = (permission: Permission): permission is 'camera' | 'microphone' =>
  permission === 'camera' || permission === 'microphone';

/** Asks the user for what the app lists, whether a program or Chromium wants it. Answers last until the app ends. */
export function permissionService({ app, owners, browserWindowOf }: ServiceContext): ServiceHandlers {
  const listed = app.desktop?.permissions ?? [];
  const answers = new Map<Permission, boolean>();

  const stateOf = (permission: Permission): PermissionState => {
    if (!listed.includes(permission)) return 'denied';
    const hasStatus = PLATFORM !== 'linux' && isMedia(permission);
    const system = hasStatus ? systemPreferences.getMediaAccessStatus(permission) : undefined;
    return permissionState(PLATFORM, system, answers.get(permission));
  };
  const ask = async (permission: Permission, parent: BrowserWindow, signal: AbortSignal): Promise<void> => {
    if (PLATFORM === 'mac' && isMedia(permission)) {
      answers.set(permission, await systemPreferences.askForMediaAccess(permission));
      return;
    }
    const { response } = await dialog.showMessageBox(parent, {
      type: 'question',
      title: 'Permission',
      message: `Allow ${electron.name} to ${WORDS[permission]}?`,
      buttons: ['Don’t allow', 'Allow'],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
      signal,
    });
    // A prompt that was taken away was not answered.
    if (!signal.aborted && !parent.isDestroyed()) answers.set(permission, response === 1);
  };
  const request = async (permission: Permission, window: WindowId, call?: AbortSignal): Promise<boolean> => {
    if (stateOf(permission) === 'prompt') {
      await queueDialog(browserWindowOf(window), call, async (parent, signal) => {
        if (stateOf(permission) === 'prompt') await ask(permission, parent, signal);
      });
    }
    return stateOf(permission) === 'granted';
  };
  /** The window of a page whose scene lists this service. */
  const askerOf = (contents: WebContents | null): WindowId | undefined =>
    owners.registry.all.find(
      ({ id }) =>
        browserWindowOf(id)?.webContents === contents && owners.slots.get(id)?.scene.services?.includes('permissions'),
    )?.id;

  // An app that lists nothing keeps the session's handlers, which deny everything.
  if (listed.length > 0) {
    session.defaultSession.setPermissionCheckHandler((contents, name, _, { mediaType }) => {
      const needed = permissionsFor(name, mediaType && [mediaType]);
      return (
        askerOf(contents) !== undefined && needed.length > 0 && needed.every((each) => stateOf(each) === 'granted')
      );
    });
    session.defaultSession.setPermissionRequestHandler((contents, name, decide, details) => {
      const needed = permissionsFor(name, 'mediaTypes' in details ? details.mediaTypes : []);
      const window = askerOf(contents);
      if (window === undefined || needed.length === 0 || needed.some((each) => stateOf(each) === 'denied')) {
        return decide(false);
      }
      Promise.all(needed.map((each) => request(each, window))).then(
        (granted) => decide(granted.every(Boolean)),
        () => decide(false),
      );
    });
  }

  return {
    'permissions.query': stateOf,
    'permissions.request': async (permission, { window, pending }) => {
      if (!listed.includes(permission)) {
        throw new ServiceError('denied', `The app may not ask for "${permission}". Add it to desktop.permissions.`);
      }
      return (await request(permission, window, pending.signal)) ? 'granted' : 'denied';
    },
  };
}
