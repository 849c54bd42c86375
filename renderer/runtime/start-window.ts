import { loadYoga, type Yoga } from 'yoga-layout/load';
import type { HostWallClock } from '../../shared/clock.ts';
import { unwrap } from '../../shared/errors.ts';
import { Allowance } from '../../shared/host/allowance.ts';
import { Channel } from '../../shared/host/channel.ts';
import { type CloseQuestion, PAGE_CALLS, type Port } from '../../shared/protocol.ts';
import type { WindowBoot } from '../../shared/services.ts';
import { type RendererProvider, selectRenderer } from '../paint/renderer.ts';
import { type AnyPrograms, chooseProgram } from './choose-program.ts';
import { pageExtensions } from './extension.ts';
import { HostRuntimeDriver } from './host-runtime-driver.ts';
import { withPasswordNotices } from './password-notices.ts';
import type { WindowSurface } from './window-surface.ts';

export interface WindowOptions<Surface extends WindowSurface> {
  readonly port: Port;
  readonly surface: Surface;
  readonly providers: readonly RendererProvider<Surface>[];
  readonly programs: AnyPrograms;
  readonly clock: HostWallClock;
}

let yogaModule: Promise<Yoga> | undefined;

/**
 * Asks the host which scene this window shows, runs its program, and draws the first frame. Every host starts here.
 * A spare window waits for the answer with all else ready.
 */
export async function startWindow<Surface extends WindowSurface>({
  port,
  surface,
  providers,
  programs,
  clock,
}: WindowOptions<Surface>): Promise<HostRuntimeDriver> {
  let driver: HostRuntimeDriver | undefined;
  let markStarted: (running: HostRuntimeDriver) => void = () => {};
  const started = new Promise<HostRuntimeDriver>((resolve) => (markStarted = resolve));
  const hostPort = withPasswordNotices(port, () => driver?.passwords);
  const bridgePort = pageExtensions.reduce((outer, extend) => extend(outer, started), hostPort);
  // Pages trust their host, so what it sends is not validated.
  const bridge = new Channel(bridgePort, {
    // The host would refuse the same, but only once it had made a copy, which may be more than its memory holds.
    sizeOf: Allowance.sizeOf,
    // Until the program runs, nothing is answered: it may have work to protect, and a page that never starts counts as hung.
    async answer({ method, input, progress }) {
      const running = await started;
      if (method === PAGE_CALLS.command) return running.invokeCommand(input as string);
      if (method === PAGE_CALLS.stayOpen) return running.stayOpen();
      return method !== PAGE_CALLS.mayClose || running.mayClose(input as CloseQuestion, () => progress(undefined));
    },
  });
  const booting = bridge.call('page.boot', undefined).then((result) => unwrap(result) as WindowBoot);

  const [boot, program, yoga, { session, selection }] = await Promise.all([
    booting,
    booting.then((answer) => chooseProgram(programs, answer, bridge)),
    (yogaModule ??= loadYoga()),
    selectRenderer(providers, surface, { fontsChanged: () => driver?.fontsChanged() }),
  ]);
  surface.setTitle(boot.title);
  surface.expectSize?.(boot.size);
  driver = new HostRuntimeDriver({ program, boot, bridge, clock, yoga, surface, session, renderer: selection });
  // The bridge sends in a microtask. Letting it do so has the host work on `init`'s requests while the first frame is drawn.
  await Promise.resolve();
  driver.flush();
  markStarted(driver);
  void bridge.call('page.presented', undefined);
  return driver;
}
