import { loadYoga, type Yoga } from 'yoga-layout/load';
import type { App, PayloadOf } from '../../shared/app.ts';
import type { HostWallClock } from '../../shared/clock.ts';
import { unwrap } from '../../shared/errors.ts';
import type { HostEvent } from '../../shared/events.ts';
import { Channel } from '../../shared/host/channel.ts';
import type { Port } from '../../shared/protocol.ts';
import type { WindowBoot } from '../../shared/services.ts';
import { type RendererProvider, selectRenderer } from '../paint/renderer.ts';
import { column } from '../widgets/box.ts';
import { HostRuntimeDriver, type WindowSurface } from './host-runtime-driver.ts';
import type { Program, ProgramFor } from './program.ts';

type Loader<Payload> = () => ProgramFor<Payload> | Promise<ProgramFor<Payload>>;

/** The program of each scene of an app, loaded when a window needs it. */
export type ScenePrograms<A extends App> = { readonly [Id in keyof A['scenes']]: Loader<PayloadOf<A['scenes'][Id]>> };

/** The programs of any app. */
export type AnyPrograms = Readonly<Record<string, Loader<never>>>;

export interface WindowOptions<Surface extends WindowSurface> {
  readonly port: Port;
  readonly surface: Surface;
  readonly providers: readonly RendererProvider<Surface>[];
  readonly programs: AnyPrograms;
  readonly clock: HostWallClock;
}

let yogaModule: Promise<Yoga> | undefined;

/** Asks the host which scene this window shows, runs its program, and draws the first frame. Every host starts here. */
export async function startWindow<Surface extends WindowSurface>({
  port,
  surface,
  providers,
  programs,
  clock,
}: WindowOptions<Surface>): Promise<HostRuntimeDriver> {
  let driver: HostRuntimeDriver | undefined;
  const early: HostEvent[] = [];
  // Pages trust their host, so what it sends is not validated.
  const onEvent = (event: unknown): unknown =>
    driver ? driver.hostEvent(event as HostEvent) : early.push(event as HostEvent);
  const bridge = new Channel(port, { onEvent });
  const booting = bridge.call('page.boot', undefined).then((result) => unwrap(result) as WindowBoot);

  const [boot, program, yoga, { session, selection }] = await Promise.all([
    booting,
    booting.then(({ scene }) => loadProgram(programs, scene)),
    (yogaModule ??= loadYoga()),
    selectRenderer(providers, surface, { fontsChanged: () => driver?.fontsChanged() }),
  ]);
  surface.setTitle(boot.title);
  driver = new HostRuntimeDriver({ program, boot, bridge, clock, yoga, surface, session, renderer: selection });
  early.forEach(onEvent);
  driver.flush();
  void bridge.call('page.presented', undefined);
  return driver;
}

/** A program that fails to load is replaced by one that fails to start, so that the error panel says why. */
async function loadProgram(programs: AnyPrograms, scene: string): Promise<Program<unknown, unknown, unknown>> {
  try {
    const program = await programs[scene]?.();
    if (!program) throw new Error(`runScenes has no program for scene "${scene}".`);
    // Main has checked the payload against the schema from which the program's payload type comes.
    return program as Program<unknown, unknown, unknown>;
  } catch (error) {
    const init = (): never => {
      throw error;
    };
    return { init, update: init, view: () => column({}, []) };
  }
}
