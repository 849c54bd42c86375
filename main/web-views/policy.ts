import { messageOf } from '../../shared/errors.ts';
import { BUNDLED_ORIGIN } from '../../shared/web-messages.ts';
import type { WindowId } from '../../shared/windows.ts';
import { logError } from '../log.ts';

/** What a web view asks the app about. */
export interface WebViewRequest {
  readonly scene: string;
  readonly window: WindowId;
  /** The view's id, which its window chose. */
  readonly view: string;
  readonly url: URL;
}

/** What the app lets its web views do. Whatever is left out, or throws, is refused. */
export interface WebViewPolicy {
  /** Whether a page or a frame may go to an `http` or `https` URL. It is asked again for each redirect. */
  navigate?(this: void, request: WebViewRequest & { readonly isMainFrame: boolean }): boolean;
  /** Whether a pop-up may load in the view itself, if `navigate` also agrees. No window ever opens. */
  popUp?(this: void, request: WebViewRequest): boolean;
  /** The absolute path to save a download at. The server chooses `fileName`. A name that is taken gets a number. */
  download?(this: void, request: WebViewRequest & { readonly fileName: string }): string | undefined;
  /** Whether the frame at `url` has one of Electron's permissions, such as `notifications` or `media`. */
  permission?(this: void, request: WebViewRequest & { readonly permission: string }): boolean;
  /** The scenes whose cookies and storage are kept in the profile. Those of the others end with the app. */
  readonly persistent?: readonly string[];
}

/** The app's answer about a URL, or nothing if it gives none. */
export function ask<Answer>(url: string, question: (url: URL) => Answer | undefined): Answer | undefined {
  if (!URL.canParse(url)) return undefined;
  try {
    return question(new URL(url));
  } catch (error) {
    logError(`A web view's request was refused, because the app's policy threw: ${messageOf(error)}`);
    return undefined;
  }
}

/** As a page sees it. Node knows no origin for the app's scheme. */
export function originOf(url: string): string {
  if (url.startsWith(`${BUNDLED_ORIGIN}/`)) return BUNDLED_ORIGIN;
  return URL.canParse(url) ? new URL(url).origin : 'null';
}

/** The app ships its bundled pages, and is asked about the web. No answer of its can open a file or one of its own pages. */
export function mayNavigate(
  policy: WebViewPolicy,
  asker: Omit<WebViewRequest, 'url'>,
  target: string,
  isMainFrame: boolean,
): boolean {
  if (originOf(target) === BUNDLED_ORIGIN || target === 'about:blank') return true;
  // What a page makes for its own frames comes from no server.
  if (!isMainFrame && /^(about:srcdoc|blob:|data:)/.test(target)) return true;
  return isYes(/^https?:/i.test(target) && ask(target, (url) => policy.navigate?.({ ...asker, url, isMainFrame })));
}

/** An `async` policy answers with a promise, which must not pass for a yes. */
export function isYes(answer: unknown): boolean {
  return answer === true;
}
