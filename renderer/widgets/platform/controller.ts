import { BUNDLED_ORIGIN } from '../../../shared/web-messages.ts';
import { hostTask, type ServiceTask } from '../../runtime/service-task.ts';

/** The effects that work one `webView`. Each succeeds once it has begun, and the view's events tell how it went. */
export interface WebViewController {
  readonly id: string;
  /** Fails with `denied` if the app does not allow the URL. */
  load(url: string): ServiceTask<void>;
  back(): ServiceTask<void>;
  forward(): ServiceTask<void>;
  reload(): ServiceTask<void>;
  stop(): ServiceTask<void>;
  /** Sends JSON to the page. Fails with `denied` unless the page is of `origin`, by default that of the URL last given. */
  post(data: unknown, origin?: string): ServiceTask<void>;
}

/** The controller of the `webView` with this id. It holds no state, so make it anywhere. */
export function webViewController(id: string): WebViewController {
  return {
    id,
    load: (url) => hostTask('webViews.load', { id, url }),
    back: () => hostTask('webViews.go', { id, step: 'back' }),
    forward: () => hostTask('webViews.go', { id, step: 'forward' }),
    reload: () => hostTask('webViews.go', { id, step: 'reload' }),
    stop: () => hostTask('webViews.go', { id, step: 'stop' }),
    post: (data, origin) => hostTask('webViews.post', { id, json: JSON.stringify(data ?? null), origin }),
  };
}

/** The URL of a file in the app's `web` folder, such as `help/index.html#keys`. */
export function bundledPage(path: string): string {
  return `${BUNDLED_ORIGIN}/${path.replace(/^\/+/, '')}`;
}
