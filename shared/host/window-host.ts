import type { App, Scene } from '../app.ts';
import { ServiceError } from '../errors.ts';
import type { Platform } from '../input.ts';
import type { Appearance } from '../theme.ts';
import { HostServiceBridge } from './host-service-bridge.ts';
import { type PlatformWindow, PlatformWindowMap } from './platform-window-map.ts';
import { WindowRegistry } from './window-registry.ts';
import { WindowRequestQueue } from './window-request-queue.ts';
import { WindowRuntimeSlots } from './window-runtime-slots.ts';
import { WindowSceneResolver } from './window-scene-resolver.ts';
import { applyRequest, type PlatformEvent } from './window-workflows.ts';

/** What Electron, or a stand-in for it, supplies to the window host. */
export interface HostPlatform<Native extends PlatformWindow> {
  readonly name: Platform;
  appearance(): Appearance;
  log(line: string): void;
  /** Makes a hidden window that runs the app's page. It must not call `report` before it returns. */
  createWindow(scene: Scene, report: (event: PlatformEvent) => void): Native;
}

/** The owners of the host's window state. Workflows take them as an argument. */
export interface WindowOwners<Native extends PlatformWindow> {
  readonly platform: HostPlatform<Native>;
  readonly registry: WindowRegistry;
  readonly map: PlatformWindowMap<Native>;
  readonly slots: WindowRuntimeSlots;
  readonly resolver: WindowSceneResolver;
  readonly queue: WindowRequestQueue;
  readonly bridge: HostServiceBridge;
}

/** Creates the owners for an app, with the services that every scene has. */
export function createWindowHost<Native extends PlatformWindow>(
  app: App,
  platform: HostPlatform<Native>,
): WindowOwners<Native> {
  const owners: WindowOwners<Native> = {
    platform,
    registry: new WindowRegistry(),
    map: new PlatformWindowMap(),
    slots: new WindowRuntimeSlots(),
    resolver: new WindowSceneResolver(app),
    queue: new WindowRequestQueue((request) => applyRequest(owners, request)),
    bridge: new HostServiceBridge(),
  };
  const { registry, map, slots, queue, bridge } = owners;
  bridge.provide({
    'page.boot': (_, { window }) => {
      const slot = slots.get(window);
      if (!slot) throw new ServiceError('no-window', `Window ${window} is not open.`);
      const { scene, payload } = slot;
      return {
        window,
        scene: scene.id,
        title: scene.title,
        payload,
        platform: platform.name,
        appearance: platform.appearance(),
      };
    },
    'page.presented': (_, { window }) => map.nativeOf(window)?.reveal(),
    'page.setTitle': (title, { window }) => {
      registry.update(window, { title });
      map.nativeOf(window)?.setTitle(title);
    },
    'page.log': (line, { window }) => platform.log(`[${registry.get(window)?.scene}] ${line}`),
    'windows.request': async (request) => {
      const completion = await queue.submit(request);
      if (completion.status !== 'rejected') return completion;
      throw new ServiceError(completion.reason.code, completion.reason.message, completion);
    },
    'theme.get': () => platform.appearance(),
  });
  return owners;
}
