import { isAbsolute } from 'node:path';
import type { WebContents } from 'electron';
import { ServiceError } from '../../shared/errors.ts';
import type { WebViewReport } from '../../shared/methods/web-views.ts';
import { BUNDLED_ORIGIN, MAX_WEB_MESSAGE_LENGTH, WEB_MESSAGE } from '../../shared/web-messages.ts';
import { EventBudget } from './event-budget.ts';
import { lockDownGuest } from './lock-down.ts';
import { ask, isYes, mayNavigate, originOf, type WebViewPolicy, type WebViewRequest } from './policy.ts';

/** Chromium's code for a load that was stopped or replaced, or that became a download. */
const ABORTED = -3;

/** One `webView` of a window. It outlives its guest, which exists only while the view is in the page's DOM. */
export class WebView {
  /** The `src` of the element that may become its guest. It has none at first, and none after a crash. */
  ticket: string | undefined;
  readonly #policy: WebViewPolicy;
  readonly #asker: Omit<WebViewRequest, 'url'>;
  #guest: { readonly contents: WebContents; load(url: string): Promise<void> } | undefined;
  #budget: EventBudget | undefined;
  readonly #send: (report: WebViewReport) => void;
  /** Where the next guest starts. */
  #url: string | undefined;
  /** Of the URL that the program last loaded, which is whom its messages are for. */
  #origin: string | undefined;

  constructor(policy: WebViewPolicy, asker: Omit<WebViewRequest, 'url'>, send: (report: WebViewReport) => void) {
    this.#policy = policy;
    this.#asker = asker;
    this.#send = send;
  }

  /** Tells the window. A page that would keep it and main busy with its events is ended, so none is lost unnoticed. */
  report(report: WebViewReport, length = 0): void {
    if (this.#guest && !this.#budget?.spend(length)) this.#end('The page sent too many messages.');
    else this.#send(report);
  }

  /** Has the window make a new element, and so a new guest. */
  open(): void {
    this.ticket = `about:blank#${crypto.randomUUID()}`;
    this.report({ type: 'opened', ticket: this.ticket });
  }

  /** Takes a guest that has just been made, and has loaded nothing. */
  adopt(contents: WebContents): void {
    this.close();
    const load = lockDownGuest(contents);
    this.#budget = new EventBudget(() => performance.now());
    this.#guard(contents);
    this.#watch(contents);
    const guest = { contents, load };
    contents.once('destroyed', () => this.#guest === guest && (this.#guest = undefined));
    this.#guest = guest;
  }

  /** The guest is in its element, and can load. */
  attached(): void {
    if (this.#url !== undefined) this.#go(this.#url);
  }

  /** Starts to load a URL for the program, and says whether the app agreed. */
  load(url: string): boolean {
    if (!this.#allows(url, true)) return false;
    this.#origin = originOf(url);
    this.#go(url);
    return true;
  }

  step(step: 'back' | 'forward' | 'reload' | 'stop'): void {
    const contents = this.#guest?.contents;
    if (this.ticket === undefined && this.#url !== undefined && step !== 'stop') this.open();
    else if (step === 'back') contents?.navigationHistory.goBack();
    else if (step === 'forward') contents?.navigationHistory.goForward();
    else contents?.[step]();
  }

  post(json: string, origin = this.#origin): void {
    const contents = this.#guest?.contents;
    if (!contents || contents.getURL() === '') {
      throw new ServiceError('not-found', `Web view "${this.#asker.view}" has no page to post to.`);
    }
    const frame = contents.mainFrame;
    if (frame.origin !== origin || origin === 'null') {
      throw new ServiceError('denied', `The message is for ${origin}, and the web view shows ${frame.origin}.`);
    }
    frame.send(WEB_MESSAGE, json, origin);
  }

  permits(permission: string, from: string): boolean {
    // It would hand a URL of the page's choosing to another program.
    if (permission === 'openExternal') return false;
    return isYes(ask(from, (url) => this.#policy.permission?.({ ...this.#asker, url, permission })));
  }

  downloadPath(from: string, fileName: string): string | undefined {
    const path = ask(from, (url) => this.#policy.download?.({ ...this.#asker, url, fileName }));
    if (typeof path === 'string' && isAbsolute(path)) return path;
    this.report({ type: 'blocked', what: 'download', url: from });
    return undefined;
  }

  /** Ends the guest, whether or not its element is still there. */
  close(): void {
    const contents = this.#guest?.contents;
    this.#guest = undefined;
    if (contents && !contents.isDestroyed()) contents.close();
  }

  /** Electron 33 ends the whole app if a guest that has crashed loads again, so it gets no second life. */
  #end(reason: string): void {
    const contents = this.#guest?.contents;
    this.#guest = this.ticket = undefined;
    setImmediate(() => contents?.isDestroyed() || contents?.close());
    this.#send({ type: 'crashed', reason });
  }

  #go(url: string): void {
    this.#url = url;
    if (this.ticket === undefined) return this.open();
    // A failure is reported as an event.
    this.#guest?.load(url).catch(() => {});
  }

  /** `from` is the page that asks, unless the program does. */
  #allows(url: string, isMainFrame: boolean, from?: string): boolean {
    // A program trusts its bundled pages' messages, so no site may open one with a URL of its own making.
    const isIntrusion = from !== undefined && originOf(url) === BUNDLED_ORIGIN && originOf(from) !== BUNDLED_ORIGIN;
    const isAllowed = !isIntrusion && mayNavigate(this.#policy, this.#asker, url, isMainFrame);
    if (!isAllowed) this.report({ type: 'blocked', what: 'navigation', url });
    return isAllowed;
  }

  #guard(contents: WebContents): void {
    const check = (event: { url: string; isMainFrame: boolean; preventDefault(): void }, from: string): void => {
      if (!this.#allows(event.url, event.isMainFrame, from)) event.preventDefault();
    };
    contents.on('will-frame-navigate', (event) => check(event, contents.getURL()));
    // Only a server redirects.
    contents.on('will-redirect', (event) => check(event, ''));
    contents.setWindowOpenHandler(({ url: target }) => {
      const isWanted = isYes(ask(target, (url) => this.#policy.popUp?.({ ...this.#asker, url })));
      if (!isWanted) this.report({ type: 'blocked', what: 'pop-up', url: target });
      else if (this.#allows(target, true, contents.getURL())) setImmediate(() => this.#go(target));
      return { action: 'deny' };
    });
  }

  #watch(contents: WebContents): void {
    const report = (event: WebViewReport, length?: number): void => {
      if (this.#guest?.contents === contents) this.report(event, length);
    };
    const navigated = (url: string): void => {
      const history = contents.navigationHistory;
      this.#url = url;
      report({ type: 'navigated', url, canGoBack: history.canGoBack(), canGoForward: history.canGoForward() });
    };
    contents.on('did-start-loading', () => report({ type: 'loading', isLoading: true }));
    contents.on('did-stop-loading', () => report({ type: 'loading', isLoading: false }));
    contents.on('did-navigate', (_, url) => navigated(url));
    contents.on('did-navigate-in-page', (_, url, isMainFrame) => isMainFrame && navigated(url));
    contents.on('page-title-updated', (_, title) => report({ type: 'title', title: title.slice(0, 1024) }));
    contents.on('did-fail-load', (_, code, reason, url, isMainFrame) => {
      if (isMainFrame && code !== ABORTED) report({ type: 'load-failed', url, reason });
    });
    contents.on('render-process-gone', (_, { reason }) => {
      if (this.#guest?.contents === contents) this.#end(reason);
    });
    contents.ipc.on(WEB_MESSAGE, ({ senderFrame }, json: unknown) => {
      const data = senderFrame === contents.mainFrame ? parseMessage(json) : undefined;
      if (data !== undefined) report({ type: 'message', origin: contents.mainFrame.origin, data }, String(json).length);
    });
  }
}

/** The preload script sends nothing else, but it runs in the page's process. */
function parseMessage(json: unknown): unknown {
  try {
    return typeof json === 'string' && json.length <= MAX_WEB_MESSAGE_LENGTH ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
