import { dialog } from 'electron';
import type { Channel } from '../shared/host/channel.ts';
import { hangWatch } from '../shared/host/hang-watch.ts';
import type { WindowId } from '../shared/windows.ts';
import { logError } from './log.ts';
import type { ServiceContext } from './services/context.ts';
import { queueDialog } from './services/dialog-queue.ts';

/** Offers to restart a page that does not answer its user. Chromium reports none while a debugger is attached, as one always is. */
export function offerToRestartHungPages(context: ServiceContext): void {
  const { owners, browserWindowOf } = context;
  owners.events.listen('window', ({ window, change }) => {
    const native = change === 'opened' ? browserWindowOf(window) : undefined;
    if (!native) return;
    const channelOf = (): Channel | undefined => owners.slots.get(window)?.channel;
    const used = hangWatch(owners.platform.clock, channelOf, (signal) => offer(context, window, signal));
    native.on('focus', used);
    native.webContents.on('input-event', (_, { type }) => /Down$|^touchStart$/.test(type) && used());
  });
}

async function offer({ owners, browserWindowOf }: ServiceContext, id: WindowId, hung: AbortSignal): Promise<void> {
  const [window, record] = [browserWindowOf(id), owners.registry.get(id)];
  // It may only be at a breakpoint.
  if (!window || !record || window.webContents.isDevToolsOpened()) return;
  logError(`[${record.scene}] The page is not responding.`);
  const { response } = await queueDialog(window, hung, (parent, signal) =>
    dialog.showMessageBox(parent, {
      type: 'warning',
      title: 'Not responding',
      message: `“${record.title}” is not responding.`,
      detail: owners.session.get(id)?.checkpoint
        ? 'Restarting it brings back your work, except perhaps the last changes.'
        : 'Restarting it loses any work in it that is not saved.',
      buttons: ['Wait', 'Restart window'],
      defaultId: 0,
      cancelId: 0,
      signal,
    }),
  );
  // The host then starts it again, as after any crash.
  if (response === 1) window.webContents.forcefullyCrashRenderer();
}
