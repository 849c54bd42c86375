import type { AppMethods } from '../../shared/automation/protocol.ts';
import { ServiceError } from '../../shared/errors.ts';
import type { Handlers } from '../../shared/host/automation/serve.ts';
import { streamTo } from '../../shared/host/host-service-bridge.ts';
import type { ServiceContext } from '../services/context.ts';
import type { PageLinks } from './page-links.ts';
import { settleApp } from './settle.ts';

/** Resolves once the compositor has what the page has drawn. A page that is hidden gets no frames. */
const PRESENTED = `new Promise((done) => document.hidden ? done() : requestAnimationFrame(() => requestAnimationFrame(done)))`;

/** What a driver can ask of the running app. */
export function appHandlers({ owners, browserWindowOf }: ServiceContext, pages: PageLinks): Handlers<AppMethods> {
  return {
    hello: () => ({ platform: owners.platform.name }),
    windows: (_, call) =>
      streamTo(call, (emit) => {
        emit(pages.windows);
        return pages.listen(() => emit(pages.windows));
      }),
    request: (request) => owners.queue.submit(request),
    page: ({ window, method, input }, { pending, progress }) =>
      pages.callerOf(window)(method, input as never, { signal: pending.signal, onProgress: progress }),
    settle: (_, { pending }) => settleApp(pages, pending.signal),
    async screenshot(window) {
      const contents = browserWindowOf(window)?.webContents;
      if (!contents) throw new ServiceError('no-window', `Window ${window} is not open.`);
      await contents.executeJavaScript(PRESENTED);
      return (await contents.capturePage()).toPNG().toString('base64');
    },
  };
}
