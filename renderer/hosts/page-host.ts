import type { App } from '../../shared/app.ts';
import {
  AVAILABLE,
  type HostCapabilitySummary,
  probeServices,
  type ServiceProbes,
  summarize,
} from '../../shared/capabilities.ts';
import type { AnyChannelHandlers } from '../../shared/channels.ts';
import { systemClock } from '../../shared/clock.ts';
import { ServiceError } from '../../shared/errors.ts';
import { closeWindow } from '../../shared/host/close-window.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { restoreWindows } from '../../shared/host/open-window.ts';
import type { HostPlatform, PlatformEvent, PlatformWindow, WindowStorage } from '../../shared/host/platform.ts';
import { createWindowHost, type WindowOwners } from '../../shared/host/window-host.ts';
import type { Platform } from '../../shared/input.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { KnownSecrets } from '../../shared/secrets/known-secrets.ts';
import type { SystemAppearance } from '../../shared/theme.ts';
import type { RendererProvider } from '../paint/renderer.ts';
import type { AnyPrograms } from '../runtime/choose-program.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { startWindow } from '../runtime/start-window.ts';
import { canvas2dProvider } from './canvas-provider.ts';
import { DomSurface } from './dom-surface.ts';
import { drawnOverlays, type MenuClipboard } from './host-overlays.ts';
import { PageWindow } from './page-window.ts';

/** Where a page keeps its window and its settings. */
export interface PageStorage extends Pick<HostPlatform<PlatformWindow>, 'settingsFile'> {
  readonly windows: Pick<WindowStorage, 'load' | 'save' | 'remove' | 'setAside'>;
}

export interface PageHostOptions {
  readonly app: App;
  readonly programs: AnyPrograms;
  /** What the capability summary gives as the window system. */
  readonly system: Extract<HostCapabilitySummary['windows']['system'], 'web' | 'embedded'>;
  readonly storage: PageStorage;
  /** After a change, call `owners.preferences.publishAppearance()`. */
  appearance(this: void): SystemAppearance;
  /** They come before the window host's own. A method that has no handler answers `unavailable`. */
  services?(owners: WindowOwners<PlatformWindow>): ServiceHandlers;
  /** With it, context menus and message boxes are drawn in the window. */
  readonly menuClipboard?: MenuClipboard;
  readonly probes?: ServiceProbes;
  readonly channels?: AnyChannelHandlers;
  /** Whose shortcuts and conventions apply. The default is the browser's system. */
  readonly platform?: Platform;
  readonly surface?: DomSurface;
  readonly renderers?: readonly RendererProvider<DomSurface>[];
  log?(this: void, line: string): void;
  /** The window has closed, and its surface has left the page. */
  closed?(this: void): void;
}

/** A window host and its one window, in the same page. */
export interface PageHost {
  readonly owners: WindowOwners<PlatformWindow>;
  readonly surface: DomSurface;
  readonly driver: HostRuntimeDriver;
  readonly window: PageWindow;
  /** Closes the window without asking, cancels its pending calls, and keeps its checkpoint. */
  dispose(): void;
}

const ONE_WINDOW = 'This host shows one window, and cannot open another.';

/** Runs an app's primary scene with no main process. Resolves once the first frame is drawn. */
export async function startPageHost(options: PageHostOptions): Promise<PageHost> {
  const { app, programs, storage, surface = new DomSurface(), renderers = [canvas2dProvider] } = options;
  const { log: write = (line) => console.warn(line), platform = browserPlatform() } = options;
  const logSecrets = new KnownSecrets();
  const log = (line: string): void => write(logSecrets.conceal(line));
  let opened: { readonly native: PageWindow; readonly report: (event: PlatformEvent) => void } | undefined;

  const owners = createWindowHost<PlatformWindow>(app, {
    name: platform,
    clock: systemClock,
    keepsZoom: true,
    storage: oneWindowOf(storage.windows, app.primary),
    appearance: options.appearance,
    settingsFile: (name) => storage.settingsFile(name),
    log,
    logSecrets,
    createWindow(_, report) {
      if (opened) throw new ServiceError('unavailable', ONE_WINDOW);
      opened = { native: new PageWindow(surface, report, options.closed), report };
      return opened.native;
    },
    exit() {},
  });
  const { bridge, registry, queue } = owners;
  let markStarted: (driver: HostRuntimeDriver) => void = () => {};
  const started = new Promise<HostRuntimeDriver>((resolve) => (markStarted = resolve));
  bridge.provide({
    'page.capabilities': () => capabilities(owners, options),
    // There is no menu bar. The runtime answers shortcuts itself.
    'page.setMenu': () => {},
    ...(options.menuClipboard && drawnOverlays(started, options.menuClipboard)),
    ...options.services?.(owners),
  });
  bridge.provideChannels(app, options.channels ?? {}, log);

  restoreWindows(owners);
  // If its program refuses the checkpoint, the window starts afresh. It could not give way to another, as on a desktop.
  const restored = owners.slots.get(registry.primary?.id);
  if (restored) restored.payload ??= { value: undefined };
  if (!opened) {
    const completion = await queue.submit({ type: 'open', scene: app.primary });
    if (completion.status === 'rejected') throw new ServiceError(completion.reason.code, completion.reason.message);
  }
  if (!opened) throw new ServiceError('no-window', 'The primary scene did not open.');

  const [port, hostPort] = linkedPorts();
  opened.report({ type: 'connected', port: hostPort });
  opened.native.watch();
  const driver = await startWindow({ port, surface, providers: renderers, programs, clock: systemClock });
  surface.attach(driver);
  opened.native.driver = driver;
  markStarted(driver);
  const dispose = (): void => registry.all.forEach(({ id }) => closeWindow(owners, id, 'keep'));
  return { owners, surface, driver, window: opened.native, dispose };
}

function browserPlatform(): Platform {
  if (/Macintosh|iPhone|iPad/.test(navigator.userAgent)) return 'mac';
  return navigator.userAgent.includes('Windows') ? 'windows' : 'linux';
}

function oneWindowOf(windows: PageStorage['windows'], scene: string): WindowStorage {
  return {
    load: () =>
      windows
        .load()
        .filter((saved) => saved.scene === scene)
        .slice(-1),
    save: (window, patches) => windows.save(window, patches),
    remove: (id) => windows.remove(id),
    setAside: (id) => windows.setAside(id),
    placementOf: () => undefined,
    savePlacement() {},
  };
}

async function capabilities(
  { bridge, platform }: WindowOwners<PlatformWindow>,
  { system, probes = {} }: PageHostOptions,
): Promise<HostCapabilitySummary> {
  const has = (query: string): boolean => matchMedia(query).matches;
  return summarize({
    platform: platform.name,
    services: await probeServices((name) => bridge.serves(name), probes),
    input: {
      pointer: has('(any-pointer: fine)'),
      hover: has('(any-hover: hover)'),
      touch: navigator.maxTouchPoints > 0,
    },
    ime: AVAILABLE,
    dragAndDrop: AVAILABLE,
    windows: { system, positioning: false, displays: 1 },
    // A browser does not tell a page whether a screen reader is running.
    accessibility: { ...AVAILABLE, active: false },
  });
}
