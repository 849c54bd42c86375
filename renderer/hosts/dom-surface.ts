import type { Size, SurfaceMetrics } from '../../shared/geometry.ts';
import type { SemanticsAction, SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import type { WindowSurface } from '../runtime/window-surface.ts';
import { isForeign } from '../shadow/foreign.ts';
import { Shadow } from '../shadow/shadow.ts';
import type { Cursor } from '../view/widget.ts';
import { copyText, listenForClipboard } from './dom-clipboard.ts';
import { DomCursor } from './dom-cursor.ts';
import { listenForFileDrags } from './dom-file-drag.ts';
import { ForcedColorWatcher } from './dom-forced-colors.ts';
import type { ForcedColors } from '../theme/forced-colors.ts';
import { listenForInput } from './dom-input.ts';

const HIDDEN_FRAME_MS = 200;
/** If no resize has come by then, the window manager has kept the size that the page has. */
const EXPECTED_RESIZE_MS = 500;

/** A page as a window's surface: its size, its frames, its input and its shadow. */
export class DomSurface implements WindowSurface {
  readonly shadow: Shadow;
  readonly root: HTMLElement = document.createElement('div');
  readonly #cursor = new DomCursor(this.root);
  #driver: HostRuntimeDriver | undefined;
  /** The scale that the runtime last read. */
  #scale = devicePixelRatio;
  readonly #forced = new ForcedColorWatcher(() => this.#driver?.runtime.setForcedColors(this.forcedColors));
  readonly #pageLanguage = document.documentElement.lang;

  constructor() {
    this.root.id = 'casement';
    document.body.append(this.root);
    this.shadow = new Shadow(this.root, {
      input: (event) => this.#driver?.input(event),
      action: (node, action) => this.#act(node, action),
      scrolled: (node, offset) => this.#driver?.scrolled(node, offset),
    });
  }

  get metrics(): SurfaceMetrics {
    // Unlike `innerWidth`, this is not rounded, so it covers the last device pixel at a fractional scale.
    const { width, height } = this.root.getBoundingClientRect();
    return { width, height, scale: (this.#scale = devicePixelRatio) };
  }

  get forcedColors(): ForcedColors | undefined {
    return this.#forced.read();
  }

  get hasForeignFocus(): boolean {
    return isForeign(document.activeElement);
  }

  readonly requestFrame = (callback: () => void): (() => void) => {
    const request = requestAnimationFrame(() => {
      // DevTools' device emulation changes the scale without any event.
      if (devicePixelRatio === this.#scale) callback();
      else this.#driver?.resized();
    });
    // A minimized window gets no frames, but its title and its shadow must still follow its model.
    const timer = setTimeout(callback, HIDDEN_FRAME_MS);
    return () => {
      cancelAnimationFrame(request);
      clearTimeout(timer);
    };
  };

  readonly copyText = copyText;

  /** Starts sending the page's events to a driver. */
  attach(driver: HostRuntimeDriver): void {
    this.#driver = driver;
    listenForInput(this.shadow, driver.runtime.tree.host.platform, {
      input: (event) => driver.input(event),
      activate: (node) => this.#act(node, { type: 'activate' }),
      worked: () => driver.runtime.workCount++,
      grabAt: (point) => driver.runtime.touchGrabAt(point),
    });
    listenForClipboard(this.shadow, driver);
    // A stand-in knows only of the text that was typed into it, so any other edit must go to the control itself.
    const endStandIn = (): void => (this.shadow.hasStandIn ? this.shadow.restoreFocus() : undefined);
    driver.observe({
      isPassive: true,
      input: ({ type }) => (type === 'insert-text' ? endStandIn() : undefined),
      acting: (_, { type }) => (type === 'focus' ? undefined : endStandIn()),
      invoking: endStandIn,
    });
    listenForFileDrags((event) => {
      this.shadow.adoptPending();
      return driver.input(event);
    });

    new ResizeObserver(() => driver.resized()).observe(this.root);
    const watchScale = (): void => {
      const changed = (): void => {
        driver.resized();
        watchScale();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
    };
    watchScale();
  }

  /** A hidden window's page learns of a resize only once it shows, and the first frame must not wait for that. */
  expectSize({ width, height }: Size): void {
    if (Math.abs(width - innerWidth) <= 1 && Math.abs(height - innerHeight) <= 1) return;
    const { style } = this.root;
    Object.assign(style, { width: `${width}px`, height: `${height}px` });
    const follow = (): void => void Object.assign(style, { width: '', height: '' });
    addEventListener('resize', follow, { once: true });
    setTimeout(follow, EXPECTED_RESIZE_MS);
  }

  publish(commit: SemanticsCommit): void {
    this.shadow.apply(commit);
    const root = commit.changed.find(({ key }) => key === commit.root);
    const { documentElement } = document;
    const language = root?.language ?? this.#pageLanguage;
    if (root && language !== documentElement.lang) documentElement.lang = language;
  }

  withdraw(nodes: readonly SemanticsNodeId[]): void {
    this.shadow.withdraw(nodes);
  }

  setCursor(cursor: Cursor): void {
    this.#cursor.set(cursor);
  }

  setTitle(title: string): void {
    document.title = title;
  }

  #act(node: SemanticsNodeId, action: SemanticsAction): void {
    this.#driver?.performSemanticsAction({ node, generation: 'latest', action });
  }
}
