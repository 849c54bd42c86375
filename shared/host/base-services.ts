import { ServiceError } from '../errors.ts';
import type { WindowId } from '../windows.ts';
import { closeWindow } from './close-window.ts';
import { requestQuit } from './held-close.ts';
import { requireService, type ServiceHandlers, streamTo } from './host-service-bridge.ts';
import { MAX_RESTARTS } from './platform-events.ts';
import { setPayload } from './open-window.ts';
import type { PlatformWindow } from './platform.ts';
import type { WindowOwners } from './window-host.ts';
import { showPrimaryScene } from './window-requests.ts';
import type { WindowRuntimeSlot } from './window-runtime-slots.ts';

/** More than a page reaches in half a year of changing on every frame. */
const GENERATIONS_PER_PAGE = 1e9;

/** The services that the window host answers itself, on every platform. */
export function baseServices<Native extends PlatformWindow>(owners: WindowOwners<Native>): ServiceHandlers {
  const { registry, map, slots, queue, session, events, stores, platform } = owners;
  const slotOf = (window: WindowId): WindowRuntimeSlot => {
    const slot = slots.get(window);
    if (!slot) throw new ServiceError('no-window', `Window ${window} is not open.`);
    return slot;
  };
  return {
    'page.boot': (_, { window }) => {
      const { scene, record, payload, crashes, earlierPages = 0 } = slotOf(window);
      const { zoom } = owners.preferences;
      return {
        window,
        scene: scene.id,
        title: record.title,
        size: { width: record.width / zoom, height: record.height / zoom },
        payload: payload?.value,
        generation: earlierPages * GENERATIONS_PER_PAGE,
        checkpoint: session.get(window)?.checkpoint,
        isCrashLooping: crashes > MAX_RESTARTS,
        platform: platform.name,
        hostKeepsZoom: platform.keepsZoom,
        appearance: owners.preferences.appearance,
        settings: owners.preferences.settingsFor(scene),
      };
    },
    'page.presented': (_, { window }) => map.nativeOf(window)?.reveal(),
    'page.setTitle': (title, { window }) => {
      registry.update(window, { title });
      map.nativeOf(window)?.setTitle(title);
    },
    'page.setPayload': ({ scene, payload }, { window }) => setPayload(owners, slotOf(window), scene, payload),
    'page.log': (line, { window }) => platform.log(`[${slotOf(window).scene.id}] ${line}`),
    'page.keepFromLog': (password) => platform.logSecrets?.add(password),
    'page.listen': (type, caller) => {
      if (type === 'recent-files') requireService(slotOf(caller.window).scene, 'recentFiles');
      return streamTo(caller, (emit) => events.listen(type, emit, caller.window));
    },
    'page.checkpoint': ({ version, patches }, { window }) => {
      session.checkpoint(window, version, patches);
      slotOf(window).hasCheckpointed = true;
      const saved = session.get(window);
      return saved && platform.storage.confirm?.(saved.id);
    },
    'page.refuseCheckpoint': ({ isNewer, cause }, { window }) => {
      const { scene, key, record, payload } = slotOf(window);
      platform.log(`[${scene.id}] Its checkpoint is ${isNewer ? 'left as it is' : 'set aside'}: ${cause}`);
      session.release(window, isNewer ? 'leave-untouched' : 'set-aside');
      if (payload) {
        const parent = session.get(record.parent)?.id;
        session.add(window, { scene: scene.id, key, parent, primary: record.primary }, payload.value !== undefined);
        return payload;
      }
      // With neither a checkpoint nor a payload the window has nothing to show, but the app must still start.
      const isLast = registry.family(window).length === registry.all.length;
      if (scene.id === owners.app.primary || isLast) showPrimaryScene(owners);
      // Its children go with it, but nothing is wrong with what they have stored.
      closeWindow(owners, window, 'keep');
      return undefined;
    },
    'page.restart': (_, { window }) => {
      slotOf(window).crashes = 0;
      map.nativeOf(window)?.reload();
    },
    'windows.request': async (request, { window }) => {
      const completion = await queue.submit(request, window);
      if (completion.status !== 'rejected') return completion;
      throw new ServiceError(completion.reason.code, completion.reason.message, completion);
    },
    'windows.quit': () => requestQuit(owners),
    'theme.get': () => owners.preferences.appearance,
    'stores.dispatch': ({ store, action, answers }) => stores.dispatch(store, action, answers),
    'stores.watch': (store, caller) =>
      streamTo(caller, (emit) => stores.watch(store, (state, cause) => emit({ state, cause }))),
  };
}
