import type { Store } from '../../shared/app.ts';
import type { Scene } from '../../shared/app.ts';
import type { HostWallClock } from '../../shared/clock.ts';
import type { FileGrant } from '../../shared/files.ts';
import type { Platform } from '../../shared/input.ts';
import type { MethodOutput, WindowBoot } from '../../shared/services.ts';
import { type WindowActions, windowActions } from '../../shared/window-actions.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { RendererSelection } from '../paint/renderer.ts';
import { type ChannelCalls, channelCalls } from '../services/channels.ts';
import { type PreferenceServices, preferenceServices } from '../services/preferences.ts';
import { type ClipboardServices, clipboardServices } from '../services/clipboard.ts';
import { type DesktopServices, desktopServices } from '../services/desktop.ts';
import { FILE_SERVICES, type FileServices } from '../services/files.ts';
import { dispatchTo } from '../services/stores.ts';
import { hostTask, type ServiceTask } from './service-task.ts';

/** What `init` and `update` can reach. Each service call only describes a request: return it as an effect to run it. */
export interface Environment
  extends ChannelCalls, ClipboardServices, DesktopServices, FileServices, PreferenceServices {
  /** The window that the program runs in. */
  readonly window: WindowId;
  readonly platform: Platform;
  readonly renderer: RendererSelection;
  /** Milliseconds since the epoch. */
  now(): number;
  readonly windows: WindowActions<ServiceTask<MethodOutput<'windows.request'>>>;
  /** Makes this window the one for another payload of its scene, and so for that payload's key, as after Save As. */
  setPayload<Payload>(scene: Scene<Payload>, payload: NoInfer<Payload>): ServiceTask<void>;
  /** Asks every window, and ends the app if all agree. The task succeeds, with `false`, only if one does not. */
  quit(): ServiceTask<boolean>;
  readonly stores: { dispatch<Action>(store: Store<unknown, Action>, action: NoInfer<Action>): ServiceTask<void> };
  readonly recentFiles: {
    add(file: FileGrant): ServiceTask<void>;
    remove(file: FileGrant): ServiceTask<void>;
  };
}

export function createEnvironment(boot: WindowBoot, renderer: RendererSelection, clock: HostWallClock): Environment {
  return {
    ...clipboardServices,
    ...desktopServices,
    ...channelCalls,
    window: boot.window,
    platform: boot.platform,
    renderer,
    now: () => clock.now(),
    windows: windowActions((request) => hostTask('windows.request', request)),
    setPayload: (scene, payload) => hostTask('page.setPayload', { scene: scene.id, payload }),
    quit: () => hostTask('windows.quit', undefined),
    stores: { dispatch: dispatchTo },
    ...preferenceServices(boot),
    ...FILE_SERVICES,
    recentFiles: {
      add: (file) => hostTask('recentFiles.add', file),
      remove: (file) => hostTask('recentFiles.remove', file),
    },
  };
}
