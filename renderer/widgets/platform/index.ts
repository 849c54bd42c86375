export type { WebViewEvent } from '../../../shared/methods/web-views.ts';
export { bundledPage, type WebViewController, webViewController } from './controller.ts';
export { type DomContent, domView, type DomViewProps, type MountDom } from './dom-view.ts';
export { webView, type WebViewProps } from './web-view.ts';
