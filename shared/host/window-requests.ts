import { sizeWithin } from '../app.ts';
import { ServiceError } from '../errors.ts';
import type { WindowId, WindowOutcome, WindowRequest } from '../windows.ts';
import { requestClose } from './held-close.ts';
import { openWindow } from './open-window.ts';
import type { PlatformWindow } from './platform.ts';
import type { WindowOwners } from './window-host.ts';

/** Carries out one request, or throws a ServiceError and leaves nothing behind. */
export function applyRequest<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  request: WindowRequest,
  sender: WindowId | undefined,
): WindowOutcome | Promise<WindowOutcome> {
  if (owners.lifecycle.hasExited) throw new ServiceError('unavailable', 'The app has quit.');
  if (request.type === 'open') return openWindow(owners, request, sender);
  const { window } = request;
  const native = owners.map.nativeOf(window);
  const slot = owners.slots.get(window);
  if (!native || !slot) throw new ServiceError('no-window', `Window ${window} is not open.`);
  switch (request.type) {
    case 'close':
      return requestClose(owners, window);
    case 'resize':
      native.resize(sizeWithin(slot.scene, request.size));
      break;
    case 'set-primary':
      owners.registry.setPrimary(window);
      break;
    case 'focus':
    case 'minimize':
    case 'show':
      native[request.type]();
  }
  return { status: 'updated', window };
}

/** What a launch with nothing to open does: it brings up a window of the primary scene, opening one if there is none. */
export function showPrimaryScene<Native extends PlatformWindow>({ app, registry, queue }: WindowOwners<Native>): void {
  queue.whenDrained(() => {
    const open = registry.all.filter(({ scene }) => scene === app.primary);
    const window = (open.find(({ primary }) => primary) ?? open[0])?.id;
    void queue.submit(window === undefined ? { type: 'open', scene: app.primary } : { type: 'focus', window });
  });
}

/** What activation does on macOS, where an app outlives its windows: it opens one if there is none. */
export function ensureWindow<Native extends PlatformWindow>(owners: WindowOwners<Native>): void {
  owners.queue.whenDrained(() => owners.registry.all.length === 0 && showPrimaryScene(owners));
}
