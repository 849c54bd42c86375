import { type BrowserWindow, type Menu, screen } from 'electron';
import { sameRect, type Size } from '../../shared/geometry.ts';
import type { PlatformEvent, PlatformWindow } from '../../shared/host/platform.ts';
import { DISPOSE } from '../../shared/protocol.ts';
import type { Placement } from '../../shared/windows.ts';
import { currentWindowSystem } from './current-system.ts';
import type { PageWindow } from './page-window.ts';
import { withoutDrift } from './placement.ts';

/** A window whose page never draws still appears after this long, so that it can be closed. */
const REVEAL_TIMEOUT_MS = 3000;

/**
 * A closed window goes from the screen at once, and its page after this long. Whatever drove the input that closed it,
 * such as Playwright or a screen reader, still has questions for the page, and fails if it has gone.
 */
const LINGER_MS = 250;

/** Maximising reports the new size before the new state, so a window's place is read only once it has been still this long. */
const STILL_MS = 250;

/** The window that was last opened or asked for. One that finishes loading after that appears without taking the focus. */
let wantsFocus: ElectronWindow | undefined;

export interface ElectronWindowOptions {
  /** The window must already have these bounds. */
  readonly placement: Placement;
  /** Whether the bounds are ones that the user gave this window or its scene. */
  readonly isPlaced: boolean;
  readonly parent: ElectronWindow | undefined;
  report(this: void, event: PlatformEvent): void;
  onRevealed(this: void): void;
}

/** A page's window once it shows a scene: it carries out the host's requests, and reports what happens to it. */
export class ElectronWindow implements PlatformWindow {
  readonly browserWindow: BrowserWindow;
  readonly #page: PageWindow;
  readonly #onRevealed: () => void;
  readonly #isPlaced: boolean;
  readonly #parent: ElectronWindow | undefined;
  readonly #children = new Set<ElectronWindow>();
  #hasDrawn = false;
  #placement: Placement;
  #state: 'loading' | 'loading-minimized' | 'shown' | 'closed' = 'loading';
  readonly #revealTimer: NodeJS.Timeout;
  #stillTimer: NodeJS.Timeout | undefined;

  constructor(page: PageWindow, { placement, isPlaced, parent, report, onRevealed }: ElectronWindowOptions) {
    const { window } = page;
    this.browserWindow = window;
    this.#page = page;
    this.#placement = placement;
    this.#isPlaced = isPlaced;
    this.#parent = parent;
    if (parent) parent.#children.add(this);
    this.#askForFocus();
    this.#onRevealed = onRevealed;
    // `ready-to-show` is no help here: on Wayland it may never come, and a spare has had it long ago.
    this.#revealTimer = setTimeout(() => this.reveal(), REVEAL_TIMEOUT_MS);

    const changed = (): void => {
      if (this.#state === 'closed') return;
      const { width, height } = window.getContentBounds();
      const visibility = window.isMinimized() ? 'minimized' : window.isVisible() ? 'visible' : 'hidden';
      const { scaleFactor: scale } = screen.getDisplayMatching(window.getBounds());
      // Windows gives a minimized window a size of nothing.
      report({
        type: 'changed',
        facts: visibility === 'minimized' ? { visibility, focused: false } : { visibility, width, height, scale },
      });
    };
    const moved = (): void => {
      changed();
      clearTimeout(this.#stillTimer);
      this.#stillTimer = setTimeout(() => {
        // Within its events, a window that is being maximised still gives its old size.
        changed();
        report({ type: 'placed' });
      }, STILL_MS);
    };
    window.on('show', moved).on('hide', changed).on('minimize', changed).on('restore', changed);
    window.on('move', moved).on('resize', moved).on('maximize', moved).on('unmaximize', moved);
    window.on('enter-full-screen', moved).on('leave-full-screen', moved);
    screen.setMaxListeners(0).on('display-metrics-changed', changed);
    window.on('focus', () => report({ type: 'changed', facts: { focused: true } }));
    window.on('blur', () => report({ type: 'changed', facts: { focused: false } }));
    window.on('close', (event) => {
      if (this.#state === 'closed') return;
      event.preventDefault();
      report({ type: 'close-requested' });
    });
    window.on('closed', () => {
      this.#stop();
      screen.off('display-metrics-changed', changed);
      report({ type: 'closed' });
    });
    // Loading from within this event can take the whole app down.
    window.webContents.on('render-process-gone', (_, { reason }) =>
      setImmediate(() => report({ type: 'crashed', reason })),
    );
    page.onConnected((port) => {
      changed();
      report({ type: 'connected', port });
    });
  }

  reveal(): void {
    this.#hasDrawn = true;
    // A child that appeared first would end up behind its parent.
    if (this.#state === 'shown' || this.#state === 'closed' || (this.#parent && this.#parent.#state !== 'shown'))
      return;
    const window = this.browserWindow;
    const { maximized, fullScreen } = this.#placement;
    const minimized = this.#state === 'loading-minimized';
    this.#state = 'shown';
    clearTimeout(this.#revealTimer);
    if (maximized) window.maximize();
    // Wayland has no `showInactive`: its compositor decides who has the focus.
    if (wantsFocus === this || window.isModal() || currentWindowSystem() === 'wayland') window.show();
    else window.showInactive();
    if (fullScreen) window.setFullScreen(true);
    if (minimized) window.minimize();
    this.#onRevealed();
    for (const child of this.#children) if (child.#hasDrawn) child.reveal();
  }

  focus(): void {
    this.show();
    const modal = [...this.#children].findLast((child) => child.browserWindow.isModal());
    if (modal) return modal.focus();
    this.#askForFocus();
    if (this.#state === 'shown') this.browserWindow.focus();
  }

  show(): void {
    if (this.#state !== 'shown') this.#state = 'loading';
    else if (this.browserWindow.isMinimized()) this.browserWindow.restore();
    else if (!this.browserWindow.isVisible()) this.browserWindow.show();
  }

  minimize(): void {
    if (this.#state === 'shown') this.browserWindow.minimize();
    else this.#state = 'loading-minimized';
  }

  resize({ width, height }: Size): void {
    const window = this.browserWindow;
    const resize = (): void => window.setContentSize(width, height);
    this.#placement = { ...this.#placement, maximized: false, fullScreen: false };
    // Leaving either state takes a while, and ends by setting the old size.
    if (window.isFullScreen())
      window
        .once('leave-full-screen', () => setImmediate(() => this.#state === 'shown' && resize()))
        .setFullScreen(false);
    else if (window.isMaximized())
      window.once('unmaximize', () => setImmediate(() => this.#state === 'shown' && resize())).unmaximize();
    else resize();
  }

  setTitle(title: string): void {
    this.browserWindow.setTitle(title);
  }

  /** A menu bar takes its room from the window. One at its scene's own size grows for it, and one that the user sized does not. */
  setMenu(menu: Menu | null): void {
    const window = this.browserWindow;
    const [content, bounds] = [window.getContentBounds(), this.#placement.bounds];
    window.setMenu(menu);
    if (this.#state === 'shown') return;
    const barHeight = window.getBounds().height - window.getContentBounds().height - (bounds.height - content.height);
    this.#placement = {
      ...this.#placement,
      bounds: this.#isPlaced ? bounds : { ...bounds, height: bounds.height + barHeight },
    };
    window.setBounds(this.#placement.bounds);
  }

  placement(): Placement {
    const window = this.browserWindow;
    if (this.#state !== 'shown' || window.isMinimized()) return this.#placement;
    const maximized = window.isMaximized();
    const now = window.getBounds();
    // On X11, Electron does not know of a full screen that the window manager has made.
    const fullScreen =
      window.isFullScreen() ||
      (currentWindowSystem() === 'x11' && !maximized && sameRect(now, screen.getDisplayMatching(now).bounds));
    const { bounds } = this.#placement;
    this.#placement = {
      bounds: maximized || fullScreen ? bounds : withoutDrift(bounds, now),
      maximized,
      fullScreen,
    };
    return this.#placement;
  }

  reload(): void {
    this.#page.load();
  }

  disposeRenderer(): void {
    const window = this.browserWindow;
    this.#stop();
    if (window.isDestroyed()) return;
    // On macOS, hiding a full-screen window leaves its space black.
    if (!window.isFullScreen()) window.hide();
    if (!window.webContents.isCrashed()) window.webContents.send(DISPOSE);
  }

  destroy(): void {
    const window = this.browserWindow;
    this.#stop();
    setTimeout(() => window.isDestroyed() || window.destroy(), LINGER_MS);
  }

  #askForFocus(): void {
    // oxlint-disable-next-line typescript/no-this-alias -- there is one keyboard, whichever window has it
    wantsFocus = this;
  }

  #stop(): void {
    if (wantsFocus === this) wantsFocus = undefined;
    if (this.#parent) this.#parent.#children.delete(this);
    this.#state = 'closed';
    clearTimeout(this.#revealTimer);
    clearTimeout(this.#stillTimer);
  }
}
