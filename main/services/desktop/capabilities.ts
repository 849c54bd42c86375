import { app as electron, screen } from 'electron';
import * as z from 'zod/mini';
import {
  AVAILABLE,
  type Availability,
  type HostCapabilitySummary,
  probeServices,
  type ServiceProbes,
  summarize,
  unavailable,
} from '../../../shared/capabilities.ts';
import { Cancelled } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import { currentWindowSystem } from '../../windows/current-system.ts';
import type { ServiceContext } from '../context.ts';
import { PLATFORM } from './platform.ts';
import { askBus } from './session-bus.ts';
import { shared } from './shared-run.ts';

const INPUT_METHODS = ['org.freedesktop.IBus', 'org.freedesktop.portal.IBus', 'org.fcitx.Fcitx', 'org.fcitx.Fcitx5'];

/** Only a page can tell which devices Chromium has found. */
const PAGE_PROBE = `({
  pointer: matchMedia('(any-pointer: fine)').matches,
  hover: matchMedia('(any-hover: hover)').matches,
  touch: navigator.maxTouchPoints > 0,
  drop: 'ondrop' in window,
})`;
const pageFacts = z.object({ pointer: z.boolean(), hover: z.boolean(), touch: z.boolean(), drop: z.boolean() });

/** Answers `env.capabilities()`. A service with handlers and no probe counts as available. Nothing is probed until asked. */
export function capabilityService({ owners, browserWindowOf }: ServiceContext, probes: ServiceProbes): ServiceHandlers {
  const probeMachine = shared(() =>
    Promise.all([probeServices((name) => owners.bridge.serves(name), probes), probeIme(), probeAccessibility()]),
  );
  return {
    'page.capabilities': async (_, { window }) => {
      const contents = browserWindowOf(window)?.webContents;
      if (!contents) throw new Cancelled();
      const [[services, ime, accessibility], { drop, ...input }] = await Promise.all([
        probeMachine(),
        contents.executeJavaScript(PAGE_PROBE).then((facts) => z.parse(pageFacts, facts)),
      ]);
      const windows = probeWindows();
      return summarize({
        platform: PLATFORM,
        services,
        input,
        ime,
        dragAndDrop: drop && windows.system !== 'headless' ? AVAILABLE : unavailable('The window takes no drops.'),
        windows,
        accessibility: { ...accessibility, active: electron.accessibilitySupportEnabled },
      });
    },
  };
}

async function probeIme(): Promise<Availability> {
  if (PLATFORM !== 'linux') return AVAILABLE;
  const names = await askBus('org.freedesktop.DBus', '/org/freedesktop/DBus', 'org.freedesktop.DBus.ListNames');
  return names?.some((name) => INPUT_METHODS.includes(name))
    ? AVAILABLE
    : unavailable('Neither IBus nor Fcitx is running.');
}

async function probeAccessibility(): Promise<Availability> {
  return PLATFORM !== 'linux' || (await askBus('org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress'))
    ? AVAILABLE
    : unavailable('The desktop has no accessibility bus.');
}

function probeWindows(): HostCapabilitySummary['windows'] {
  const system = currentWindowSystem();
  return { system, positioning: system !== 'wayland', displays: screen.getAllDisplays().length };
}
