import { setImmediate as nextTurn } from 'node:timers/promises';
import type { App, PayloadArgument, Scene } from '../shared/app.ts';
import type { HostEvent } from '../shared/events.ts';
import type { SurfaceMetrics } from '../shared/geometry.ts';
import type { ServiceHandlers } from '../shared/host/host-service-bridge.ts';
import type { PlatformWindow } from '../shared/host/platform-window-map.ts';
import { createWindowHost, type WindowOwners } from '../shared/host/window-host.ts';
import type { PlatformEvent } from '../shared/host/window-workflows.ts';
import type { Platform } from '../shared/input.ts';
import { linkedPorts } from '../shared/protocol.ts';
import type { ColorScheme } from '../shared/theme.ts';
import { type AnyPrograms, startWindow } from '../renderer/runtime/start-window.ts';
import { HeadlessSurface } from './headless-surface.ts';
import { HeadlessWindow } from './headless-window.ts';
import { skiaProvider } from './skia-renderer.ts';
import { VirtualClock } from './virtual-clock.ts';

/** The size defaults to the scene's, and the scale to 1. */
export interface HeadlessOptions extends Partial<SurfaceMetrics> {
  readonly scheme?: ColorScheme;
  /** The default is `linux`, on every machine. */
  readonly platform?: Platform;
  /** Answers to service calls, by method. A method without one fails as `unavailable`. */
  readonly services?: ServiceHandlers;
}

interface Native extends PlatformWindow {
  readonly started: Promise<void>;
  window?: HeadlessWindow;
}

/** An app with no display: the real window host, bridge and runtimes, on a virtual clock. */
export class HeadlessApp {
  readonly clock = new VirtualClock();
  /** What the windows have logged. */
  readonly log: string[] = [];
  readonly platform: Platform;
  readonly #options: HeadlessOptions;
  readonly #programs: AnyPrograms;
  readonly #host: WindowOwners<Native>;
  #scheme: ColorScheme;

  constructor(app: App, programs: AnyPrograms, options: HeadlessOptions) {
    this.#options = options;
    this.#programs = programs;
    this.#scheme = options.scheme ?? 'light';
    this.platform = options.platform ?? 'linux';
    this.#host = createWindowHost(app, {
      name: this.platform,
      appearance: () => ({ scheme: this.#scheme }),
      log: (line) => this.log.push(line),
      createWindow: (scene, report) => this.#createWindow(scene, report),
    });
    this.#host.bridge.provide(options.services ?? {});
  }

  /** The open windows, oldest first. */
  get windows(): HeadlessWindow[] {
    return this.#natives.flatMap((native) => native.window ?? []);
  }

  get #natives(): Native[] {
    return this.#host.registry.all.flatMap(({ id }) => this.#host.map.nativeOf(id) ?? []);
  }

  async open<Payload>(scene: Scene<Payload>, ...[payload]: PayloadArgument<NoInfer<Payload>>): Promise<HeadlessWindow> {
    const completion = await this.#host.queue.submit({ type: 'open', scene: scene.id, payload });
    if (completion.status === 'rejected') throw new Error(completion.reason.message);
    await this.settle();
    const window = this.#host.map.nativeOf(completion.window)?.window;
    if (!window) throw new Error(`The window of scene "${scene.id}" closed as soon as it opened.`);
    return window;
  }

  /** Runs frames and tasks until there are none left. It does not move the clock. */
  async settle(): Promise<void> {
    await Promise.all(this.#natives.map((native) => native.started));
    await nextTurn();
    const isBusy = this.#natives.some(
      ({ window }) => !window || window.surface.nextFrame || window.driver.hasRunningTasks,
    );
    for (const { surface } of this.windows) surface.nextFrame?.();
    if (isBusy) return this.settle();
  }

  /** Moves the clock on. */
  advance(milliseconds: number): Promise<void> {
    this.clock.advance(milliseconds);
    return this.settle();
  }

  setScheme(scheme: ColorScheme): Promise<void> {
    this.#scheme = scheme;
    return this.emit({ type: 'appearance', appearance: { scheme } });
  }

  /** Sends a host event to every window. */
  emit(event: HostEvent): Promise<void> {
    this.#host.slots.broadcast(event);
    return this.settle();
  }

  /** Closes every window, and frees what it holds. */
  async close(): Promise<void> {
    await Promise.all(this.#host.registry.all.map(({ id }) => this.#host.queue.submit({ type: 'close', window: id })));
  }

  #createWindow(scene: Scene, report: (event: PlatformEvent) => void): Native {
    const { width = scene.width ?? 800, height = scene.height ?? 600, scale = 1 } = this.#options;
    const surface = new HeadlessSurface({ width, height, scale });
    const start = async (): Promise<void> => {
      const [near, far] = linkedPorts();
      report({ type: 'connected', port: far });
      const driver = await startWindow({
        port: near,
        surface,
        providers: [skiaProvider],
        programs: this.#programs,
        clock: this.clock,
      });
      native.window = new HeadlessWindow(this, scene.id, surface, driver);
    };
    const native: Native = {
      started: Promise.resolve().then(start),
      reveal: () => native.focus(),
      focus: () => report({ type: 'focus', focused: true }),
      setTitle() {},
      destroy: () => native.window?.driver.dispose(),
    };
    return native;
  }
}
