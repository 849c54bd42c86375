import { resolve } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Store } from '../shared/app.ts';
import type { HostEvent, HostEventOf } from '../shared/events.ts';
import type { FileGrant } from '../shared/files.ts';
import { requestQuit } from '../shared/host/held-close.ts';
import type { WindowOwners } from '../shared/host/window-host.ts';
import { type WindowActions, windowActions } from '../shared/window-actions.ts';
import type { WindowCompletion, WindowId, WindowRecord } from '../shared/windows.ts';
import { logError } from './log.ts';
import { type PreferenceHost, preferenceHost } from './preference-host.ts';
import type { Grants } from './services/grants.ts';
import type { ElectronWindow } from './windows/electron-window.ts';

/** What an app's main code can do. Each listener returns a function that stops it. */
export interface AppHost extends PreferenceHost {
  /** Requests wait until Electron is ready and the last launch's windows are back. */
  readonly windows: WindowActions<Promise<WindowCompletion>> & { list(): readonly WindowRecord[] };
  readonly stores: {
    get<State>(store: Store<State>): State;
    dispatch<Action>(store: Store<unknown, Action>, action: NoInfer<Action>): void;
    watch<State>(store: Store<State>, changed: (state: State) => void): () => void;
  };
  readonly grants: {
    /** A grant to give to a page, in a payload or in a channel's answer. A folder's covers all within it. */
    issue(path: string): FileGrant;
    /** Throws a ServiceError, `denied`, for a grant that was never issued. */
    pathOf(grant: FileGrant): string;
  };
  /** The native window, while the window is open. */
  browserWindowOf(window: WindowId): BrowserWindow | undefined;
  on<Type extends HostEvent['type']>(type: Type, listener: (event: HostEventOf<Type>) => void): () => void;
  /** Asks every window, and says whether all agreed. */
  quit(): Promise<boolean>;
}

export function createAppHost(owners: WindowOwners<ElectronWindow>, ready: Promise<void>, grants: Grants): AppHost {
  const { queue, registry, stores, events } = owners;
  const actions = windowActions(async (request) => {
    await ready;
    const completion = await queue.submit(request);
    if (completion.status === 'rejected' && completion.reason.code !== 'held') logError(completion.reason.message);
    return completion;
  });
  // A store's state has the type that its `initial` and `update` give it.
  return {
    windows: { ...actions, list: () => registry.all },
    stores: {
      get: <State>(store: Store<State>) => stores.get(store.id) as State,
      dispatch: (store, action) => stores.dispatch(store.id, action),
      watch: <State>(store: Store<State>, changed: (state: State) => void) =>
        stores.watch(
          store.id,
          guarded((state) => changed(state as State)),
        ),
    },
    ...preferenceHost(owners.preferences, ready, guarded),
    grants: { issue: (path) => grants.issue(resolve(path)), pathOf: (grant) => grants.pathOf(grant) },
    browserWindowOf: (window) => owners.map.nativeOf(window)?.browserWindow,
    on: (type, listener) => events.listen(type, guarded(listener)),
    quit: () => ready.then(() => requestQuit(owners)),
  };
}

/** The app's listeners run in the middle of the host's own work, which an exception must not cut short. */
export function guarded<Value>(listener: (value: Value) => unknown): (value: Value) => void {
  return (value) => {
    try {
      listener(value);
    } catch (error) {
      logError(error instanceof Error ? (error.stack ?? error.message) : String(error));
    }
  };
}
