import { app, type WebContents } from 'electron';
import { Cancelled, ServiceError } from '../../shared/errors.ts';
import { type ServiceHandlers, streamTo } from '../../shared/host/host-service-bridge.ts';
import type { Pending } from '../../shared/host/pending-queue.ts';
import { hostLabelOf } from '../../shared/origins.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { ServiceContext } from '../services/context.ts';
import { prepareSession, viewsByGuest } from './guest-session.ts';
import { replacePreferences } from './lock-down.ts';
import type { WebViewPolicy } from './policy.ts';
import { WebView } from './web-view.ts';

/** Each has a process. */
const MAX_VIEWS_PER_WINDOW = 32;

interface Embedder {
  readonly partition: string;
  readonly views: Map<string, { readonly view: WebView; readonly pending: Pending }>;
}

const embedders = new WeakMap<WebContents, Embedder>();

/** Lets a page's `<webview>` elements become only the views that it has opened, and on main's terms. */
export function guardWebViews(contents: WebContents): void {
  contents.on('will-attach-webview', (event, preferences, attributes) => {
    const embedder = embedders.get(contents);
    const isNamed = ({ ticket }: WebView): boolean => ticket !== undefined && ticket === attributes['src'];
    const view = [...(embedder?.views.values() ?? [])].map((each) => each.view).find(isNamed);
    if (!embedder || !view) return event.preventDefault();
    prepareSession(embedder.partition);
    replacePreferences(preferences, embedder.partition, contents.getZoomFactor());
    attributes['src'] = '';
    // Electron makes the guest as soon as this returns, and nothing else ties the two events together.
    app.once('web-contents-created', (_, guest) => {
      viewsByGuest.set(guest, view);
      view.adopt(guest);
    });
  });
  contents.on('did-attach-webview', (_, guest) => viewsByGuest.get(guest)?.attached());
}

/** Answers the calls of `webView` and its controller. */
export function webViewService({ owners, browserWindowOf }: ServiceContext, policy: WebViewPolicy): ServiceHandlers {
  const embedderOf = (window: WindowId): Embedder & { readonly scene: string } => {
    const [contents, scene] = [browserWindowOf(window)?.webContents, owners.slots.get(window)?.scene];
    if (!contents || !scene) throw new Cancelled();
    const partition = `${policy.persistent?.includes(scene.id) ? 'persist:' : ''}web-${hostLabelOf(scene)}`;
    const embedder = embedders.get(contents) ?? { partition, views: new Map() };
    embedders.set(contents, embedder);
    return { ...embedder, scene: scene.id };
  };
  const viewOf = (window: WindowId, id: string): WebView => {
    const open = embedderOf(window).views.get(id);
    if (!open) throw new ServiceError('not-found', `The window shows no web view with the id "${id}".`);
    return open.view;
  };

  return {
    'webViews.open'({ id, url }, caller) {
      const { window, pending } = caller;
      const { views, scene } = embedderOf(window);
      views.get(id)?.pending.fail?.({ code: 'invalid', message: `Another web view has taken the id "${id}".` });
      if (views.size >= MAX_VIEWS_PER_WINDOW) {
        throw new ServiceError('overloaded', `A window may have ${MAX_VIEWS_PER_WINDOW} web views.`);
      }
      // Closing a window cancels its calls, and so ends its views before its renderer.
      return streamTo(caller, (emit) => {
        const view = new WebView(policy, { scene, window, view: id }, emit);
        views.set(id, { view, pending });
        if (!view.load(url)) view.report({ type: 'load-failed', url, reason: refusal(url) });
        return () => {
          views.delete(id);
          view.close();
        };
      });
    },
    'webViews.load'({ id, url }, { window }) {
      if (!viewOf(window, id).load(url)) throw new ServiceError('denied', refusal(url));
    },
    'webViews.go': ({ id, step }, { window }) => viewOf(window, id).step(step),
    'webViews.post': ({ id, json, origin }, { window }) => viewOf(window, id).post(json, origin),
  };
}

function refusal(url: string): string {
  return `The app does not allow ${url.slice(0, 200)} in a web view.`;
}
