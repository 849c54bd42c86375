import * as z from 'zod/mini';
import { MAX_WEB_MESSAGE_LENGTH } from '../web-messages.ts';
import { answers, line } from './method.ts';

const url = z.string().check(z.maxLength(32_768));

export const webViewEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('loading'), isLoading: z.boolean() }),
  z.object({ type: z.literal('navigated'), url: z.string(), canGoBack: z.boolean(), canGoForward: z.boolean() }),
  z.object({ type: z.literal('title'), title: line }),
  z.object({ type: z.literal('message'), origin: z.string(), data: z.unknown() }),
  z.object({
    type: z.literal('blocked'),
    what: z.enum(['navigation', 'pop-up', 'download', 'permission']),
    url: z.string(),
  }),
  z.object({ type: z.literal('load-failed'), url: z.string(), reason: line }),
  z.object({ type: z.literal('crashed'), reason: line }),
  z.object({ type: z.literal('unavailable'), reason: z.string() }),
]);

/** What a web view reports. A page chooses its titles, URLs and messages, so treat them as untrusted. */
export type WebViewEvent = z.infer<typeof webViewEvent>;

/** What `webViews.open` streams. The first gives the `src` with which a `<webview>` becomes this view. */
export const webViewReport = z.union([z.object({ type: z.literal('opened'), ticket: line }), webViewEvent]);

export type WebViewReport = z.infer<typeof webViewReport>;

export const WEB_VIEW_METHODS = {
  /** A stream of WebViewReports. The view lives for as long as the call. */
  'webViews.open': answers<never>()(z.object({ id: line, url })),
  'webViews.load': answers<void>()(z.object({ id: line, url })),
  'webViews.go': answers<void>()(z.object({ id: line, step: z.enum(['back', 'forward', 'reload', 'stop']) })),
  'webViews.post': answers<void>()(
    z.object({ id: line, json: z.string().check(z.maxLength(MAX_WEB_MESSAGE_LENGTH)), origin: z.optional(line) }),
  ),
};
