import { ServiceError } from '../errors.ts';
import type { Port } from '../protocol.ts';
import type { WindowId, WindowOutcome, WindowRequest } from '../windows.ts';
import type { PlatformWindow } from './platform-window-map.ts';
import type { WindowOwners } from './window-host.ts';

/** What a platform reports about one of its windows. */
export type PlatformEvent =
  | { readonly type: 'connected'; readonly port: Port }
  | { readonly type: 'focus'; readonly focused: boolean }
  | { readonly type: 'closed' };

/** Carries out one request, or throws a ServiceError and leaves nothing behind. */
export function applyRequest<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  request: WindowRequest,
): WindowOutcome {
  if (request.type === 'open') return openWindow(owners, request.scene, request.payload);
  const native = owners.map.nativeOf(request.window);
  if (!native) throw new ServiceError('no-window', `Window ${request.window} is not open.`);
  if (request.type === 'focus') native.focus();
  else closeWindow(owners, request.window);
  return { status: 'updated', window: request.window };
}

/** Routes a platform's event to its window. An event for a window that has closed does nothing. */
export function applyPlatformEvent<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  native: Native,
  event: PlatformEvent,
): void {
  const id = owners.map.idOf(native);
  const slot = id === undefined ? undefined : owners.slots.get(id);
  if (!slot) return;
  switch (event.type) {
    case 'connected':
      slot.channel?.close();
      slot.channel = owners.bridge.connect(event.port, slot.id, slot.scene);
      return;
    case 'focus':
      return owners.registry.update(slot.id, { focused: event.focused });
    case 'closed':
      return closeWindow(owners, slot.id);
  }
}

function openWindow<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  scene: string,
  payload: unknown,
): WindowOutcome {
  const { resolver, slots, map, registry, platform } = owners;
  const resolved = resolver.resolve(scene, payload);
  const twin = slots.twinOf(resolved);
  if (twin) return applyRequest(owners, { type: 'focus', window: twin.id });

  const native = platform.createWindow(resolved.scene, (event) => applyPlatformEvent(owners, native, event));
  const { id } = registry.add(scene, resolved.scene.title);
  slots.add({ ...resolved, id });
  map.bind(id, native);
  return { status: 'opened', window: id };
}

/** Runs once for each window, however the close began. */
function closeWindow<Native extends PlatformWindow>(
  { slots, map, registry }: WindowOwners<Native>,
  id: WindowId,
): void {
  const slot = slots.get(id);
  if (!slot || slot.closing) return;
  slot.closing = true;
  slot.channel?.close();
  map.nativeOf(id)?.destroy();
  map.unbind(id);
  slots.remove(id);
  registry.remove(id);
}
