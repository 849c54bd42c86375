import { closeUnasked, closeWindow, rememberPlacement } from './close-window.ts';
import type { PlatformEvent, PlatformWindow } from './platform.ts';
import type { WindowOwners } from './window-host.ts';
import type { WindowRuntimeSlot } from './window-runtime-slots.ts';

/** A page is restarted after this many crashes in a row. After one more, the window shows the error screen. */
export const MAX_RESTARTS = 3;
/** A page that has run for this long was not in a crash loop. */
const HEALTHY_MS = 60_000;

/** Routes a platform's event to its window. An event for a window that has closed does nothing. */
export function applyPlatformEvent<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  native: Native,
  event: PlatformEvent,
): void {
  const slot = owners.slots.get(owners.map.idOf(native));
  if (!slot || slot.closing) return;
  const { id } = slot.record;
  switch (event.type) {
    case 'connected':
      disconnect(slot);
      slot.startedAt = owners.platform.clock.now();
      slot.earlierPages = (slot.earlierPages ?? -1) + 1;
      slot.channel = owners.bridge.connect(event.port, id, slot.scene);
      for (const resume of slot.awaitingPage.splice(0)) resume();
      return;
    case 'changed':
      return owners.registry.update(id, event.facts);
    case 'placed':
      return rememberPlacement(owners, id);
    case 'crashed':
      return recover(owners, slot, native, event.reason);
    case 'close-requested':
      return void owners.queue.submit({ type: 'close', window: id });
    case 'closed':
      return closeUnasked(owners, id);
  }
}

function disconnect(slot: WindowRuntimeSlot): void {
  slot.channel?.close();
  slot.channel = undefined;
  slot.hasCheckpointed = false;
}

function recover<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  slot: WindowRuntimeSlot,
  native: Native,
  reason: string,
): void {
  const { platform } = owners;
  platform.log(`[${slot.scene.id}] The page's process ended: ${reason}.`);
  disconnect(slot);
  const now = platform.clock.now();
  slot.crashes = now - slot.startedAt < HEALTHY_MS ? slot.crashes + 1 : 1;
  slot.startedAt = now;
  // If even the error screen keeps crashing, nothing can be shown. The next launch tries again.
  if (slot.crashes > 3 * MAX_RESTARTS) closeWindow(owners, slot.record.id, 'keep');
  else native.reload();
}
