import { sizeWithin } from '../app.ts';
import { equal } from '../equal.ts';
import { ServiceError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { SavedWindow } from '../saved-window.ts';
import type { OpenRequest, WindowId, WindowOutcome } from '../windows.ts';
import { applyPlatformEvent } from './platform-events.ts';
import type { PlatformWindow, WindowSpec } from './platform.ts';
import type { WindowOwners } from './window-host.ts';
import type { WindowRuntimeSlot } from './window-runtime-slots.ts';

/** Opens a scene, or throws a ServiceError and leaves nothing behind. */
export function openWindow<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  request: OpenRequest,
  sender: WindowId | undefined,
): WindowOutcome {
  const { resolver, slots, map, registry, session, platform } = owners;
  if (!resolver) throw new ServiceError('no-resolver', 'This host cannot open windows.');
  const { scene, payload, key } = resolver.resolve(request.scene, request.payload);

  const hasParent = scene.parent === true || scene.modal === true;
  if (hasParent && request.parent !== undefined && !slots.get(request.parent)) {
    throw new ServiceError('no-window', `Window ${request.parent} is not open, so it cannot be a parent.`);
  }
  const parent = hasParent ? (slots.get(request.parent ?? sender)?.record ?? registry.primary)?.id : undefined;
  // A parent takes input until its modal shows, so a double click asks for that twice.
  const isRepeat = (slot: WindowRuntimeSlot): boolean =>
    slot.scene === scene && slot.record.parent === parent && equal(slot.payload?.value, payload);
  const twin = slots.find(scene, key) ?? (scene.modal ? slots.all.find(isRepeat) : undefined);
  if (twin) {
    twin.payload ??= { value: payload };
    map.nativeOf(twin.record.id)?.focus();
    return { status: 'updated', window: twin.record.id };
  }

  if (registry.all.length >= LIMITS.windows)
    throw new ServiceError('overloaded', `An app may have ${LIMITS.windows} windows. Close one to open another.`);

  const placement = request.size || scene.modal ? undefined : platform.storage.placementOf(scene.id);
  const spec = {
    scene,
    title: request.title ?? scene.title,
    size: sizeWithin(scene, request.size),
    placement,
    isRestored: false,
  };
  const { record } = createWindow(owners, spec, parent, { key, payload: { value: payload } });
  session.add(
    record.id,
    { scene: scene.id, key, parent: session.get(parent)?.id, primary: record.primary },
    payload !== undefined,
  );
  registry.add(record);
  return { status: 'opened', window: record.id };
}

/** Makes a window the one for another payload of its scene. If that payload's key has a window already, this one has none. */
export function setPayload<Native extends PlatformWindow>(
  { resolver, slots, session }: WindowOwners<Native>,
  slot: WindowRuntimeSlot,
  scene: string,
  raw: unknown,
): void {
  if (!resolver) throw new ServiceError('no-resolver', 'This host cannot check payloads.');
  if (scene !== slot.scene.id)
    throw new ServiceError('invalid', `This window shows scene "${slot.scene.id}", not "${scene}".`);
  const { payload, key } = resolver.resolve(scene, raw);
  // Of two windows with one key, the next launch would bring back only one.
  slot.key = (slots.find(slot.scene, key) ?? slot) === slot ? key : undefined;
  slot.payload = { value: payload };
  session.update(slot.record.id, { key: slot.key });
}

/** Opens the windows of the last launch. One whose scene the app no longer has stays in storage. */
export function restoreWindows<Native extends PlatformWindow>(owners: WindowOwners<Native>): void {
  const { resolver, registry, map, session, platform } = owners;
  const restored = new Map<SavedWindow['id'] | undefined, WindowId>();
  let primary: WindowId | undefined;
  const windows = session.load();
  // A launch that showed nothing would seem to have failed.
  const showsAnother = windows.some(({ minimized }) => !minimized);
  for (const saved of windows) {
    const { key, placement, checkpoint } = saved;
    const scene = checkpoint ? resolver?.sceneOf(saved.scene) : resolver?.sceneWithoutPayload(saved.scene);
    // A window that was kept when it closed may have been opened afresh since. It waits until that one has gone.
    const newest =
      key === undefined ? saved : windows.findLast((each) => each.scene === saved.scene && each.key === key);
    if (!scene || saved !== newest) continue;
    if (!checkpoint && saved.parent !== undefined && !restored.has(saved.parent)) {
      // A palette or a sheet with no state of its own means nothing without its parent.
      platform.storage.remove(saved.id);
      continue;
    }
    const spec = { scene, title: scene.title, size: sizeWithin(scene), placement, isRestored: true };
    const payload = checkpoint ? undefined : { value: undefined };
    const { record } = createWindow(owners, spec, restored.get(saved.parent), { key, payload });
    session.adopt(record.id, saved);
    registry.add(record);
    // A desktop minimizes a family as one, which cannot be done to windows that appear one by one.
    const isAlone = saved.parent === undefined && !windows.some(({ parent }) => parent === saved.id);
    if (saved.minimized && isAlone && showsAnother) map.nativeOf(record.id)?.minimize();
    restored.set(saved.id, record.id);
    if (saved.primary) primary = record.id;
  }
  if (primary !== undefined) registry.setPrimary(primary);
}

/** The registry is told last, by the caller, so that those who hear of the window find all of it. */
function createWindow<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  spec: Omit<WindowSpec<Native>, 'parent'>,
  parent: WindowId | undefined,
  fields: Pick<WindowRuntimeSlot, 'key' | 'payload'>,
): WindowRuntimeSlot {
  const { platform, registry, slots, map } = owners;
  const { scene, title, size } = spec;
  const native = platform.createWindow({ ...spec, parent: map.nativeOf(parent) }, (event) =>
    applyPlatformEvent(owners, native, event),
  );
  const record = registry.draft({ scene: scene.id, title, parent, ...size });
  const slot = { ...fields, record, scene, startedAt: platform.clock.now(), crashes: 0, awaitingPage: [] };
  slots.add(slot);
  map.bind(record.id, native);
  return slot;
}
