import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import { sizeWithin } from '../../shared/app.ts';
import type { DialogAnswer } from '../../shared/automation/dialog-script.ts';
import { type AppMethods, ENVIRONMENT } from '../../shared/automation/protocol.ts';
import { ServiceError } from '../../shared/errors.ts';
import type { Handlers } from '../../shared/host/automation/serve.ts';
import { requestQuit } from '../../shared/host/held-close.ts';
import { streamTo } from '../../shared/host/host-service-bridge.ts';
import type { WindowId } from '../../shared/windows.ts';
import { closeContextMenu } from '../menus/window-menus.ts';
import type { ServiceContext } from '../services/context.ts';
import { NativeDialogs } from './dialogs.ts';
import { clickMenuItem, listMenus } from './menus.ts';
import type { PageLinks } from './page-links.ts';
import { type OpenDialogs, settleApp } from './settle.ts';

/** Resolves once the compositor has what the page has drawn. A page that is hidden gets no frames. */
const PRESENTED = `new Promise((done) => document.hidden ? done() : requestAnimationFrame(() => requestAnimationFrame(done)))`;

/** What a driver can ask of the running app. */
export function appHandlers(
  { owners, grants, browserWindowOf }: ServiceContext,
  pages: PageLinks,
): Handlers<AppMethods> {
  const firstAnswers = process.env[ENVIRONMENT.dialogs];
  const dialogs = new NativeDialogs(firstAnswers ? (JSON.parse(firstAnswers) as DialogAnswer[]) : undefined);
  const openDialogs: OpenDialogs = {
    isOpenOver: (window) => dialogs.isOpenOver(browserWindowOf(window)),
    listen: (opened) => dialogs.listen(opened),
  };
  const nativeOf = (window: WindowId): BrowserWindow => browserWindowOf(window) ?? notOpen(window);
  return {
    hello: () => ({ platform: owners.platform.name }),
    windows: (_, call) =>
      streamTo(call, (emit) => {
        emit(pages.windows);
        return pages.listen(() => emit(pages.windows));
      }),
    request: (request) => owners.queue.submit(request),
    page({ window, method, input }, { pending, progress }) {
      // A user cannot reach the page without dismissing its context menu.
      if (method === 'input' || method === 'act') closeContextMenu(nativeOf(window));
      return pages.callerOf(window)(method, input as never, { signal: pending.signal, onProgress: progress });
    },
    settle: (_, call) => settleApp(pages, openDialogs, call).then(() => {}),
    async screenshot(window) {
      const contents = nativeOf(window).webContents;
      await contents.executeJavaScript(PRESENTED);
      return (await contents.capturePage()).toPNG().toString('base64');
    },
    contents: (window) => nativeOf(window).webContents.id,
    dialogs: (_, call) => streamTo(call, (emit) => dialogs.script(emit)),
    answerDialog: (answer) => dialogs.add(answer),
    grant: (path) => grants.issue(path),
    menus: (window) => listMenus(nativeOf(window)),
    choose: ({ window, id }) => clickMenuItem(nativeOf(window), id),
    fit: ({ window, size }) => ({
      ...sizeWithin(owners.slots.get(window)?.scene ?? notOpen(window), size),
      zoom: owners.preferences.zoom,
    }),
    async quit(_, call) {
      const quitting = requestQuit(owners).then(() => true);
      // Windows are asked in turn, and all of them are idle between two questions.
      while (!call.pending.signal.aborted && !(await Promise.race([quitting, nextTurn(false)])))
        if (await settleApp(pages, openDialogs, call)) return;
    },
  };
}

function notOpen(window: WindowId): never {
  throw new ServiceError('no-window', `Window ${window} is not open.`);
}
