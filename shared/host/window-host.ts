import type { App } from '../app.ts';
import { AppLifecycle } from './app-lifecycle.ts';
import { baseServices } from './base-services.ts';
import { EventHub } from './event-hub.ts';
import { HostServiceBridge } from './host-service-bridge.ts';
import { PlatformWindowMap } from './platform-window-map.ts';
import type { HostPlatform, PlatformWindow } from './platform.ts';
import { Preferences } from './preferences.ts';
import { Stores } from './stores.ts';
import { WindowRegistry } from './window-registry.ts';
import { WindowRequestQueue } from './window-request-queue.ts';
import { applyRequest } from './window-requests.ts';
import { WindowRuntimeSlots } from './window-runtime-slots.ts';
import { WindowSceneResolver } from './window-scene-resolver.ts';
import { WindowSession } from './window-session.ts';

/** The owners of the host's state. Workflows take them as an argument. */
export interface WindowOwners<Native extends PlatformWindow> {
  readonly app: App;
  readonly platform: HostPlatform<Native>;
  readonly registry: WindowRegistry;
  readonly map: PlatformWindowMap<Native>;
  readonly slots: WindowRuntimeSlots;
  /** A host that cannot open windows has none. */
  readonly resolver: WindowSceneResolver | null;
  readonly queue: WindowRequestQueue;
  readonly session: WindowSession;
  readonly events: EventHub;
  readonly lifecycle: AppLifecycle;
  readonly stores: Stores;
  readonly preferences: Preferences;
  readonly bridge: HostServiceBridge;
}

/** Creates the owners for an app and joins them up. */
export function createWindowHost<Native extends PlatformWindow>(
  app: App,
  platform: HostPlatform<Native>,
  resolver: WindowSceneResolver | null = new WindowSceneResolver(app),
): WindowOwners<Native> {
  const slots = new WindowRuntimeSlots();
  const session = new WindowSession(platform.storage);
  const events: EventHub = new EventHub(() => registry.primary?.id);
  const lifecycle = new AppLifecycle(events, platform.clock, () => platform.exit());
  const registry: WindowRegistry = new WindowRegistry((changes) => {
    for (const { record } of changes) {
      slots.sync(record);
      session.update(record.id, { primary: record.primary });
      // A window is hidden while it loads, which says nothing of how the user left it.
      if (record.visibility !== 'hidden')
        session.update(record.id, { minimized: record.visibility === 'minimized' || undefined });
    }
    for (const { change, record } of changes) events.publish({ type: 'window', window: record.id, change, record });
    events.publish({ type: 'windows', windows: registry.all });
    lifecycle.setFocused(registry.all.some(({ focused }) => focused));
  });
  const queue = new WindowRequestQueue(
    (request, sender) => applyRequest(owners, request, sender),
    (completion) => events.publish({ type: 'completion', completion }),
  );
  const owners: WindowOwners<Native> = {
    app,
    platform,
    registry,
    map: new PlatformWindowMap(),
    slots,
    resolver,
    queue,
    session,
    events,
    lifecycle,
    stores: new Stores(app.stores),
    preferences: new Preferences(app, platform, events),
    bridge: new HostServiceBridge(),
  };
  events.provideState('windows', () => ({ type: 'windows', windows: registry.all }));
  events.provideState('appearance', () => ({ type: 'appearance', appearance: owners.preferences.appearance }));
  owners.bridge.provide(baseServices(owners));
  owners.bridge.provide(owners.preferences.services);
  return owners;
}
