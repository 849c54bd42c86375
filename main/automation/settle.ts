import type { PageSettled, Patience, WindowState } from '../../shared/automation/protocol.ts';
import type { IncomingCall } from '../../shared/host/channel.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { PageLinks } from './page-links.ts';

/** The real dialogs, which wait for the user. */
export interface OpenDialogs {
  isOpenOver(window: WindowId): boolean;
  listen(opened: () => void): () => void;
}

/** A settle that takes longer says this often which windows it waits for, and looks at the others again. */
const CHECK_MS = 100;

/**
 * Waits for a round in which every window is up and says that it had nothing to do. A page's tasks include its calls to
 * main, so whatever those sent to other windows has reached them before the next round does. Says whether a close is held.
 */
export async function settleApp(pages: PageLinks, dialogs: OpenDialogs, call: IncomingCall): Promise<boolean> {
  const { signal } = call.pending;
  let busy = new Set<WindowId>();
  let round = new AbortController();
  let isCloseHeld = false;
  // When the app turns to the user, a task may be waiting for their answer, so the round starts again.
  const restart = (): void => round.abort();
  const stopListening = dialogs.listen(restart);
  signal.addEventListener('abort', restart);

  const ask = async (id: WindowId, patience: Patience): Promise<PageSettled | undefined> => {
    try {
      const answer = await pages.callerOf(id)('settle', patience, { signal: round.signal });
      if (answer.isHoldingClose && !isCloseHeld) restart();
      return answer;
    } catch {
      // The page has gone, or the round was given up.
      return undefined;
    }
  };
  const settlePage = async ({ id }: WindowState): Promise<PageSettled | undefined> => {
    const answer = await ask(id, dialogs.isOpenOver(id) ? 'nothing' : isCloseHeld ? 'finite' : 'tasks');
    busy.delete(id);
    return answer;
  };
  const checking = setInterval(() => {
    call.progress([...busy]);
    // A window that has answered may since have been asked to close, by the very task that another is busy with.
    for (const { id } of pages.windows) if (!busy.has(id)) void ask(id, 'nothing');
  }, CHECK_MS);
  try {
    while (!signal.aborted) {
      round = new AbortController();
      const { windows } = pages;
      const starting = windows.filter((window) => !isUp(window));
      busy = new Set((starting.length > 0 ? starting : windows).map(({ id }) => id));
      if (starting.length > 0) {
        await nextChange(pages, signal);
        continue;
      }
      const answers = await Promise.all(windows.map(settlePage));
      const wasCloseHeld: boolean = isCloseHeld;
      isCloseHeld = answers.some((answer) => answer?.isHoldingClose);
      const wereIdle = answers.every((answer) => answer?.wasIdle) && isCloseHeld === wasCloseHeld;
      if (wereIdle && pagesOf(windows) === pagesOf(pages.windows)) break;
    }
    return isCloseHeld;
  } finally {
    clearInterval(checking);
    stopListening();
  }
}

function isUp({ page, visibility }: WindowState): boolean {
  return page !== undefined && visibility !== 'hidden';
}

function pagesOf(windows: readonly WindowState[]): string {
  return windows.map(({ page }) => page ?? 'none').join();
}

function nextChange(pages: PageLinks, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      stop();
      signal.removeEventListener('abort', end);
      resolve();
    };
    const stop = pages.listen(end);
    signal.addEventListener('abort', end);
  });
}
