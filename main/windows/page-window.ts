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

/** It runs in every frame, because script could otherwise take these from an empty one. */
const WITHOUT_WEB_RTC = 'delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;';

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
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    // For a page whose debugger has been detached.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.debugger.attach();
    restrict(contents, 'Page.enable', {});
    restrict(contents, 'Page.setInterceptFileChooserDialog', { enabled: true });
    restrict(contents, 'Page.addScriptToEvaluateOnNewDocument', { source: WITHOUT_WEB_RTC, runImmediately: true });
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

  /** Stops intercepting file choosers. */
  allowFileChoosers(): void {
    restrict(this.window.webContents, 'Page.setInterceptFileChooserDialog', { enabled: false });
  }

  load(fragment = ''): void {
    const { window } = this;
    window.loadURL(this.#url.href + fragment).catch((error: unknown) => {
      if (!window.isDestroyed()) logError(`A window's page did not load: ${messageOf(error)}`);
    });
  }
}

/**
 * A file chooser would give the page a file without a grant, and WebRTC a connection that no Content Security Policy
 * covers. Electron has a setting for neither, but the DevTools protocol can take both away.
 */
function restrict(contents: WebContents, command: string, parameters: object): void {
  contents.debugger.sendCommand(command, parameters).catch((error: unknown) => {
    if (!contents.isDestroyed() && contents.debugger.isAttached())
      logError(`A page could not be restricted with ${command}: ${messageOf(error)}`);
  });
}
