import { Socket } from 'node:net';
import { app } from 'electron';
import {
  COMMAND_FD,
  type DevAppMethods,
  type DevCommandMethods,
  type DevState,
  HOT_LANE,
  type HotPageMethods,
} from '../../../shared/automation/dev-protocol.ts';
import { linePort } from '../../../shared/automation/line-port.ts';
import { clientOf, serve } from '../../../shared/host/automation/serve.ts';
import type { WindowId } from '../../../shared/windows.ts';
import { mainExtensions } from '../../extension.ts';
import { onShortcut } from '../shortcut.ts';
import { PageLinks } from '../page-links.ts';
import { endForRestart, endNow } from './ending.ts';
import { resume } from './resume.ts';

// `casement dev` runs this before the app's `main.ts`.

let hasStarted = false;

// Electron's own dialog for this would block the app, and with it the restart that a fix brings.
process.on('uncaughtException', (error: unknown) => {
  // From then on `runApp` logs it.
  if (hasStarted) return;
  console.error(error);
  app.exit(1);
});

mainExtensions.push((context, ready) => {
  const { owners, browserWindowOf } = context;
  const pages = new PageLinks<HotPageMethods>(owners, HOT_LANE);
  let state: DevState | undefined;
  /** What each page was last sent. */
  let shown = new Map<number | undefined, DevState | undefined>();

  // A page that goes while it is being told something starts again with all that it needs.
  const tell = <Name extends keyof HotPageMethods>(
    window: WindowId,
    name: Name,
    input: Parameters<HotPageMethods[Name]>[0],
  ): void =>
    void Promise.resolve()
      .then(() => pages.callerOf(window)(name, input as never))
      .catch(() => {});
  const showEverywhere = (): void => {
    const connected = pages.windows.filter(({ page }) => page !== undefined);
    for (const { id, page } of connected) if (state && shown.get(page) !== state) tell(id, 'show', state);
    shown = new Map(connected.map(({ page }) => [page, state]));
  };
  pages.listen(showEverywhere);

  const pipe = new Socket({ fd: COMMAND_FD }).setEncoding('utf8').on('error', () => {});
  const command = serve<DevAppMethods>(linePort(pipe), {
    show(next) {
      state = next;
      showEverywhere();
    },
    endForRestart: (_, call) => ready.then(() => endForRestart(context, pages, () => call.progress(undefined))),
  });
  // The command closes the pipe to end the app, and cannot help doing so if it is killed.
  pipe.on('close', () => void ready.then(() => endNow(owners, pages)));

  owners.events.listen('window', ({ window, change }) => {
    const contents = change === 'opened' ? browserWindowOf(window)?.webContents : undefined;
    onShortcut(contents, { letter: 'R' }, () => tell(window, 'restart', undefined));
    onShortcut(contents, { letter: 'J' }, () => contents?.openDevTools({ mode: 'detach' }));
  });

  resume(context, ready);
  void ready.then(() => {
    hasStarted = true;
    return clientOf<DevCommandMethods>(command)('started', undefined);
  });
});
