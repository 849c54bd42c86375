import { join } from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, type WebContents } from 'electron';
import { BUNDLE } from '../../shared/bundle.ts';
import { messageOf } from '../../shared/errors.ts';
import { type Port, SPARE } from '../../shared/protocol.ts';
import { windowBackground } from '../../shared/theme.ts';
import { onPagePort } from '../bridge/page-port.ts';
import { logError } from '../log.ts';
import { currentAppearance, watchAppearance } from '../services/theme.ts';
import { guardWebViews } from '../web-views/service.ts';
import { PAGE_URL } from './session.ts';
import { keepZoomed } from './zoom.ts';

/** A hidden, sandboxed BrowserWindow that runs the app's page and can go nowhere else. It knows of no scene. */
export class PageWindow {
  readonly window: BrowserWindow;
  readonly #url: URL;
  /** The page's port until someone takes it. What the page has sent waits in it. */
  #port: Port | undefined;
  #connected: ((port: Port) => void) | undefined;

  constructor(options: BrowserWindowConstructorOptions, isSpare = false, url = PAGE_URL, hasWebViews = false) {
    this.#url = url;
    const window = new BrowserWindow({
      ...options,
      show: false,
      backgroundColor: windowBackground(currentAppearance()),
      webPreferences: {
        preload: join(app.getAppPath(), BUNDLE.preload),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webviewTag: hasWebViews,
        spellcheck: false,
        disableDialogs: true,
      },
    });
    this.window = window;

    const contents = window.webContents;
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    // A Content Security Policy does not cover WebRTC.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    blockFileChoosers(contents);
    guardWebViews(contents);
    keepZoomed(contents);
    onPagePort(contents, (port) => (this.#connected ? this.#connected(port) : (this.#port = port)));
    // The title goes through the bridge, so that the registry knows it.
    window.on('page-title-updated', (event) => event.preventDefault());
    const stopWatching = watchAppearance((appearance) => window.setBackgroundColor(windowBackground(appearance)));
    window.on('closed', stopWatching);
    this.load(isSpare ? SPARE : '');
  }

  /** Calls back, never before this returns, with the page's port and with a new one each time the page starts again. */
  onConnected(connected: (port: Port) => void): void {
    this.#connected = connected;
    const port = this.#port;
    this.#port = undefined;
    if (port) queueMicrotask(() => connected(port));
  }

  /** Stops intercepting file choosers, which leaves the page's debugger to the app. */
  allowFileChoosers(): void {
    this.window.webContents.debugger.detach();
  }

  load(fragment = ''): void {
    const { window } = this;
    window.loadURL(this.#url.href + fragment).catch((error: unknown) => {
      if (!window.isDestroyed()) logError(`A window's page did not load: ${messageOf(error)}`);
    });
  }
}

/**
 * A file input or `showOpenFilePicker` would give the page a file without a grant. Electron has no setting for them,
 * but the DevTools protocol can take their requests, which are then left unanswered.
 */
function blockFileChoosers(contents: WebContents): void {
  contents.debugger.attach();
  Promise.all([
    contents.debugger.sendCommand('Page.enable'),
    contents.debugger.sendCommand('Page.setInterceptFileChooserDialog', { enabled: true }),
  ]).catch((error: unknown) => {
    if (!contents.isDestroyed() && contents.debugger.isAttached())
      logError(`A page's file choosers could not be blocked: ${messageOf(error)}`);
  });
}
