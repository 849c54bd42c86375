import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import type { Scene } from '../../shared/app.ts';
import { BUNDLE } from '../../shared/bundle.ts';
import { messageOf } from '../../shared/errors.ts';
import type { PlatformWindow } from '../../shared/host/platform-window-map.ts';
import type { PlatformEvent } from '../../shared/host/window-workflows.ts';
import { WINDOW_BACKGROUND } from '../../shared/theme.ts';
import { onPagePort } from '../bridge/page-port.ts';
import { logError } from '../log.ts';
import { currentAppearance, watchAppearance } from '../services/theme.ts';
import { PAGE_URL } from './session.ts';

/** A window whose page never draws still appears after this long, so that it can be closed. */
const REVEAL_TIMEOUT_MS = 3000;

/**
 * A closed window goes from the screen at once, and its page after this long. Whatever drove the input that closed it,
 * such as Playwright or a screen reader, still has questions for the page, and fails if it has gone.
 */
const LINGER_MS = 250;

/** A sandboxed BrowserWindow that shows the app's page and can go nowhere else. */
export class ElectronWindow implements PlatformWindow {
  readonly browserWindow: BrowserWindow;
  #revealTimer: NodeJS.Timeout | undefined;

  constructor(scene: Scene, report: (event: PlatformEvent) => void) {
    const window = new BrowserWindow({
      title: scene.title,
      width: scene.width ?? 800,
      height: scene.height ?? 600,
      minWidth: scene.minWidth,
      minHeight: scene.minHeight,
      useContentSize: true,
      show: false,
      backgroundColor: WINDOW_BACKGROUND[currentAppearance().scheme],
      webPreferences: {
        preload: join(app.getAppPath(), BUNDLE.preload),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    this.browserWindow = window;
    this.#revealTimer = setTimeout(() => this.reveal(), REVEAL_TIMEOUT_MS);

    const contents = window.webContents;
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('render-process-gone', (_, { reason }) =>
      logError(`[${scene.id}] The page's process ended: ${reason}.`),
    );
    onPagePort(contents, (port) => report({ type: 'connected', port }));

    const stopWatching = watchAppearance(({ scheme }) => window.setBackgroundColor(WINDOW_BACKGROUND[scheme]));
    // The title goes through the bridge, so that the registry knows it.
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('focus', () => report({ type: 'focus', focused: true }));
    window.on('blur', () => report({ type: 'focus', focused: false }));
    window.on('closed', () => {
      clearTimeout(this.#revealTimer);
      stopWatching();
      report({ type: 'closed' });
    });

    window.loadURL(PAGE_URL.href).catch((error: unknown) => {
      if (!window.isDestroyed()) logError(`[${scene.id}] The page did not load: ${messageOf(error)}`);
    });
  }

  reveal(): void {
    if (!this.#revealTimer) return;
    clearTimeout(this.#revealTimer);
    this.#revealTimer = undefined;
    this.browserWindow.show();
  }

  focus(): void {
    // A window that is still loading takes the focus when it appears.
    if (this.#revealTimer) return;
    if (this.browserWindow.isMinimized()) this.browserWindow.restore();
    this.browserWindow.focus();
  }

  setTitle(title: string): void {
    this.browserWindow.setTitle(title);
  }

  destroy(): void {
    const window = this.browserWindow;
    if (window.isDestroyed()) return;
    clearTimeout(this.#revealTimer);
    window.hide();
    setTimeout(() => window.isDestroyed() || window.destroy(), LINGER_MS);
  }
}
