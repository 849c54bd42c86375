import { setImmediate as nextTurn } from 'node:timers/promises';
import type { App } from '../shared/app.ts';
import { type DialogAnswer, DialogScript } from '../shared/automation/dialog-script.ts';
import type { AnyChannelHandlers } from '../shared/channels.ts';
import type { HostEvent } from '../shared/events.ts';
import type { FileGrant } from '../shared/files.ts';
import type { SurfaceMetrics } from '../shared/geometry.ts';
import { closeWindow } from '../shared/host/close-window.ts';
import { requestQuit } from '../shared/host/held-close.ts';
import type { ServiceHandlers } from '../shared/host/host-service-bridge.ts';
import { restoreWindows } from '../shared/host/open-window.ts';
import type { PlatformEvent, WindowSpec } from '../shared/host/platform.ts';
import { createWindowHost, type WindowOwners } from '../shared/host/window-host.ts';
import type { Platform } from '../shared/input.ts';
import type { ClipboardContent } from '../shared/methods/clipboard.ts';
import { KnownSecrets } from '../shared/secrets/known-secrets.ts';
import type { ColorScheme, SystemAppearance } from '../shared/theme.ts';
import type { WindowCompletion, WindowRecord, WindowRequest } from '../shared/windows.ts';
import { watchPage } from '../renderer/automation/probe.ts';
import type { AnyPrograms } from '../renderer/runtime/choose-program.ts';
import { startWindow } from '../renderer/runtime/start-window.ts';
import { AppDriver, checkedAnswer, type Deadline } from './driver/app-driver.ts';
import { headlessCapabilities } from './headless-capabilities.ts';
import { memoryClipboardService } from './headless-clipboard.ts';
import { HeadlessNative } from './headless-native.ts';
import { HeadlessWindow } from './headless-window.ts';
import { MemoryStorage } from './memory-storage.ts';
import { assetService } from './services/assets.ts';
import { scriptedDialogs } from './services/dialogs.ts';
import { memoryWriteService } from './services/file-writes.ts';
import { memoryFileService } from './services/files.ts';
import { memoryRecentFiles } from './services/recent-files.ts';
import { skiaProvider } from './skia-renderer.ts';
import { VirtualClock } from './virtual-clock.ts';

/** The size defaults to the scene's, and the scale to 1. */
export interface HeadlessOptions extends Partial<SurfaceMetrics>, Partial<SystemAppearance> {
  /** The default is `linux`, on every machine. */
  readonly platform?: Platform;
  /** Answers to service calls, by method. They come before the built-in clipboard, dialogs and files. Others fail as `unavailable`. */
  readonly services?: ServiceHandlers;
  /** Handlers of the app's channels. A channel without one fails as `unavailable`. */
  readonly channels?: AnyChannelHandlers;
  /** Answers to the first dialogs, for an app that shows one as it starts. */
  readonly dialogs?: readonly DialogAnswer[];
  /** Runs transitions on the virtual clock. By default they end as they begin. */
  readonly transitions?: boolean;
  /** An earlier app's `storage`, whose windows this one restores. */
  readonly storage?: MemoryStorage;
}

/** An app with no display: the real window host, bridge and runtimes, on a virtual clock. */
export class HeadlessApp extends AppDriver<HeadlessWindow> {
  readonly clock = new VirtualClock();
  /** What the host and the windows have logged. */
  readonly log: string[] = [];
  /** What the app's clipboard holds. Set it to copy something as another app would. */
  clipboard: ClipboardContent = {};
  readonly platform: Platform;
  readonly storage: MemoryStorage;
  readonly #options: HeadlessOptions;
  readonly #programs: AnyPrograms;
  readonly #host: WindowOwners<HeadlessNative>;
  readonly #script = new DialogScript((report) => this.noteDialog(report));
  #system: SystemAppearance;

  constructor(app: App, programs: AnyPrograms, options: HeadlessOptions) {
    super();
    this.#options = options;
    this.#programs = programs;
    const { scheme = 'light', highContrast = false, reducedMotion = false } = options;
    this.#system = { scheme, highContrast, reducedMotion };
    this.platform = options.platform ?? 'linux';
    this.storage = options.storage ?? new MemoryStorage();
    const logSecrets = new KnownSecrets();
    const log = (line: string): void => void this.log.push(logSecrets.conceal(line));
    this.#host = createWindowHost(app, {
      name: this.platform,
      clock: this.clock,
      storage: this.storage,
      appearance: () => this.#system,
      settingsFile: (name) => this.storage.settingsFile(name),
      log,
      logSecrets,
      createWindow: (spec, report) => this.#createWindow(spec, report),
      exit() {},
    });
    const { bridge, map, events } = this.#host;
    const { files } = this.storage;
    for (const answer of options.dialogs ?? []) this.#script.add(checkedAnswer(answer));
    bridge.provide({
      'page.setMenu': (items, { window }) => void Object.assign(map.nativeOf(window) ?? {}, { menu: items }),
      'page.showMenu': (shown, { window }) => void Object.assign(map.nativeOf(window) ?? {}, { contextMenu: shown }),
      ...headlessCapabilities(this.platform, bridge),
      ...assetService,
      ...memoryClipboardService(this),
      ...scriptedDialogs(this.#script, files),
      ...memoryFileService(files),
      ...memoryWriteService(files),
      ...memoryRecentFiles(this.storage, events, this.clock),
      ...options.services,
    });
    bridge.provideChannels(app, options.channels ?? {}, log, this.clock);
    events.listen('window', ({ window, change }) => change === 'closed' && this.semantics.remove(window));
    this.#host.preferences.watchZoom((factor) => this.#natives.forEach((native) => native.setZoom(factor)));
    restoreWindows(this.#host);
  }

  /** The open windows, oldest first. Restored ones are here once the app has settled. */
  get windows(): HeadlessWindow[] {
    return this.#natives.flatMap((native) => native.window ?? []);
  }

  get registry(): WindowRecord[] {
    return this.#host.registry.all;
  }

  get hasExited(): boolean {
    return this.#host.lifecycle.hasExited;
  }

  get #natives(): HeadlessNative[] {
    return this.registry.flatMap(({ id }) => this.#host.map.nativeOf(id) ?? []);
  }

  request(request: WindowRequest): Promise<WindowCompletion> {
    return this.#host.queue.submit(request);
  }

  async grant(path: string): Promise<FileGrant> {
    return this.storage.files.grant(path);
  }

  async readFile(path: string): Promise<Buffer> {
    return this.storage.files.read(path);
  }

  /** Moves the clock on. */
  async advance(milliseconds: number): Promise<void> {
    await this.clock.advance(milliseconds);
    return this.afterStep();
  }

  setScheme(scheme: ColorScheme): Promise<void> {
    return this.setAppearance({ scheme });
  }

  /** Changes what the system asks for. The user's override of the scheme still comes first. */
  setAppearance(changes: Partial<SystemAppearance>): Promise<void> {
    this.#system = { ...this.#system, ...changes };
    this.#host.preferences.publishAppearance();
    return this.afterStep();
  }

  /** Sends a host event to those who listen for it. */
  emit(event: HostEvent): Promise<void> {
    this.#host.events.publish(event);
    return this.afterStep();
  }

  quit(): Promise<void> {
    void requestQuit(this.#host);
    return this.afterStep();
  }

  /** Ends the app at once, as a kill would, and frees what it holds. */
  async close(): Promise<void> {
    for (const { id } of this.registry) this.#host.session.release(id, 'keep');
    for (const { id } of this.registry) closeWindow(this.#host, id, 'keep');
    await nextTurn();
  }

  protected async queueAnswer(answer: DialogAnswer): Promise<void> {
    this.#script.add(answer);
  }

  /** The clock does not move. */
  protected async runUntilIdle({ signal }: Deadline): Promise<HeadlessWindow[]> {
    while ((await this.#turn()) && !signal.aborted);
    // What the pacer holds back waits for the clock.
    for (const { driver } of this.windows) driver.publish();
    return this.windows.filter(({ driver }) => driver.hasRunningTasks);
  }

  protected async nextChange(): Promise<void> {
    await this.#turn();
    for (const { driver } of this.windows) driver.publish();
  }

  /** Lets tasks run, and draws the frames that are due. Says whether there was anything to wait for. */
  async #turn(): Promise<boolean> {
    await Promise.all(this.#natives.map((native) => native.started));
    await nextTurn();
    const { windows } = this;
    const isAsking = windows.some(({ driver }) => driver.isHoldingClose);
    const isBusy =
      windows.length < this.#natives.length ||
      windows.some(({ surface, driver }) => surface.nextFrame ?? (driver.hasRunningTasks && !isAsking));
    for (const { surface } of windows) surface.nextFrame?.();
    return isBusy;
  }

  #createWindow({ scene, size }: WindowSpec<HeadlessNative>, report: (event: PlatformEvent) => void): HeadlessNative {
    const { width = size.width, height = size.height, scale = 1 } = this.#options;
    const native: HeadlessNative = new HeadlessNative({ width, height, scale }, report, async (surface, port) => {
      surface.isStill = !this.#options.transitions;
      const driver = await startWindow({
        port,
        surface,
        providers: [skiaProvider],
        programs: this.#programs,
        clock: this.clock,
      });
      const { id } = driver;
      if (this.#host.slots.get(id)) this.semantics.add(id, (emit) => watchPage(driver, emit));
      return new HeadlessWindow(this, id, scene.id, native, surface, driver);
    });
    native.setZoom(this.#host.preferences.zoom);
    return native;
  }
}
