import type { MenuItem } from '../shared/commands.ts';
import type { Point, Size, SurfaceMetrics } from '../shared/geometry.ts';
import type { PlatformEvent, PlatformWindow } from '../shared/host/platform.ts';
import { linkedPorts, type Port } from '../shared/protocol.ts';
import type { WindowRecord } from '../shared/windows.ts';
import { HeadlessSurface } from './headless-surface.ts';
import type { HeadlessWindow } from './headless-window.ts';

type StartPage = (surface: HeadlessSurface, port: Port) => Promise<HeadlessWindow>;

/** Stands in for a native window, on a desktop that does all that it is asked at once. */
export class HeadlessNative implements PlatformWindow {
  readonly #startPage: StartPage;
  readonly report: (event: PlatformEvent) => void;
  #metrics: SurfaceMetrics;
  #zoom = 1;
  #visibility: WindowRecord['visibility'] = 'hidden';
  #isClosed = false;
  /** A page that is closed while it starts waits for ever for the host's answer. */
  #abandonStart = (): void => {};
  /** Resolves once the present page has drawn its first frame. */
  started: Promise<void> = Promise.resolve();
  /** What the menu bar lists, and the context menu that is open. */
  menu: readonly MenuItem[] = [];
  contextMenu: (Point & { readonly items: readonly MenuItem[] }) | undefined;
  /** The present page. A crash replaces it. */
  window: HeadlessWindow | undefined;

  constructor(metrics: SurfaceMetrics, report: (event: PlatformEvent) => void, startPage: StartPage) {
    this.#metrics = metrics;
    this.report = report;
    this.#startPage = startPage;
    this.reload();
  }

  /** As the desktop sees the window, whatever the zoom. */
  get metrics(): SurfaceMetrics {
    return this.#metrics;
  }

  get #pageMetrics(): SurfaceMetrics {
    const { width, height, scale } = this.#metrics;
    return { width: width / this.#zoom, height: height / this.#zoom, scale: scale * this.#zoom };
  }

  setZoom(factor: number): void {
    this.#zoom = factor;
    if (this.window) this.resize({});
  }

  reveal(): void {
    if (this.#visibility === 'hidden') this.focus();
  }

  focus(): void {
    this.show();
    this.report({ type: 'changed', facts: { focused: true } });
  }

  show(): void {
    this.#visibility = 'visible';
    this.report({ type: 'changed', facts: { visibility: 'visible', ...this.#metrics } });
  }

  minimize(): void {
    this.#visibility = 'minimized';
    this.report({ type: 'changed', facts: { visibility: 'minimized', focused: false } });
  }

  resize(metrics: Size | Partial<SurfaceMetrics>): void {
    this.#metrics = { ...this.#metrics, ...metrics };
    this.report({ type: 'changed', facts: this.#metrics });
    if (!this.window) return;
    this.window.surface.metrics = this.#pageMetrics;
    this.window.driver.resized();
  }

  setTitle(): void {}

  placement(): undefined {}

  reload(): void {
    this.window?.driver.dispose();
    this.window = undefined;
    this.started = Promise.resolve().then(async () => {
      if (this.#isClosed) return;
      const [near, far] = linkedPorts();
      this.report({ type: 'connected', port: far });
      const closed = new Promise<undefined>((resolve) => (this.#abandonStart = () => resolve(undefined)));
      this.window = await Promise.race([this.#startPage(new HeadlessSurface(this.#pageMetrics), near), closed]);
      if (this.window) this.resize({});
    });
  }

  disposeRenderer(): void {
    this.window?.driver.dispose();
  }

  destroy(): void {
    this.#isClosed = true;
    this.#abandonStart();
  }
}
