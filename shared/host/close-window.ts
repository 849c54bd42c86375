import { messageOf } from '../errors.ts';
import type { WindowId } from '../windows.ts';
import type { PlatformWindow } from './platform.ts';
import type { WindowOwners } from './window-host.ts';
import type { Fate } from './window-session.ts';

/**
 * Closes a window and its children without asking. It runs once for each, in a fixed order, however the close began.
 * By default what was stored of a window is forgotten.
 */
export function closeWindow<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  id: WindowId,
  fate?: Fate,
): void {
  const { slots, map, registry, session, platform, lifecycle, queue } = owners;
  const slot = slots.get(id);
  const native = map.nativeOf(id);
  if (!slot || !native || slot.closing) return;
  slot.closing = true;
  for (const child of registry.family(id)) closeWindow(owners, child, fate === 'keep' ? fate : undefined);

  // A checkpoint that no page has been able to use may be all that is left of someone's work.
  const isUnread = session.get(id)?.checkpoint !== undefined && !slot.hasCheckpointed;
  const steps = [
    () => rememberPlacement(owners, id),
    () => session.release(id, fate ?? (isUnread ? 'set-aside' : 'forget')),
    // All that the host does for a page, reading an image's bytes included, is a call on its channel.
    () => slot.channel?.cancelIncoming(),
    () => slot.channel?.close(),
    () => native.disposeRenderer(),
    () => native.destroy(),
    () => map.unbind(id),
    () => slots.remove(id),
    () => registry.remove(id),
  ];
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      platform.log(`[${slot.scene.id}] A step of closing failed: ${messageOf(error)}`);
    }
  }

  // On macOS an app outlives its windows. Elsewhere it ends with the last, unless a request is about to open another.
  if (platform.name === 'mac' || registry.all.length > 0) return;
  queue.whenDrained(() => registry.all.length === 0 && lifecycle.exit());
}

/** Closes a window that could not be asked. It may have had unsaved work, which the next launch brings back. */
export function closeUnasked<Native extends PlatformWindow>(owners: WindowOwners<Native>, id: WindowId): void {
  for (const each of owners.registry.family(id))
    closeWindow(owners, each, owners.session.get(each)?.checkpoint ? 'keep' : undefined);
}

/** Stores where a window is, for itself and for the next window of its scene. It never throws, so it stops no quit. */
export function rememberPlacement<Native extends PlatformWindow>(
  { map, slots, session, platform }: WindowOwners<Native>,
  id: WindowId,
): void {
  const scene = slots.get(id)?.scene;
  if (!scene) return;
  try {
    const placement = map.nativeOf(id)?.placement();
    if (!placement) return;
    session.update(id, { placement });
    platform.storage.savePlacement(scene.id, placement);
  } catch (error) {
    platform.log(`[${scene.id}] Its placement was not stored: ${messageOf(error)}`);
  }
}
