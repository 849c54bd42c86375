import { AVAILABLE, probeServices, summarize, unavailable } from '../shared/capabilities.ts';
import type { HostServiceBridge, ServiceHandlers } from '../shared/host/host-service-bridge.ts';
import type { Platform } from '../shared/input.ts';

/** Answers `env.capabilities()` with the services that the test has supplied. */
export function headlessCapabilities(platform: Platform, bridge: HostServiceBridge): ServiceHandlers {
  const noDesktop = unavailable('A headless app has no desktop.');
  return {
    'page.capabilities': async () =>
      summarize({
        platform,
        services: await probeServices((name) => bridge.serves(name), {}),
        input: { pointer: true, hover: true, touch: false },
        ime: noDesktop,
        dragAndDrop: noDesktop,
        windows: { system: 'headless', positioning: true, displays: 0 },
        accessibility: { ...AVAILABLE, active: true },
      }),
  };
}
