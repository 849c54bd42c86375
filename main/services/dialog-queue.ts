import type { BrowserWindow } from 'electron';
import { Cancelled } from '../../shared/errors.ts';
import { Turns } from './files/turns.ts';

const turns = new Turns<BrowserWindow>();

/**
 * Shows a dialog once the window's earlier ones have gone. `show` gets a signal that aborts when the call is cancelled
 * or the window closes. What a dialog answers after that is not the user's choice, so it ends as `Cancelled`.
 */
export async function queueDialog<Value>(
  parent: BrowserWindow | undefined,
  call: AbortSignal | undefined,
  show: (parent: BrowserWindow, signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  if (!parent) throw new Cancelled();
  return turns.take(parent, async () => {
    if (parent.isDestroyed() || call?.aborted) throw new Cancelled();
    const ended = new AbortController();
    const end = (): void => ended.abort();
    parent.once('closed', end);
    call?.addEventListener('abort', end);
    try {
      const answer = await show(parent, ended.signal);
      if (ended.signal.aborted || parent.isDestroyed()) throw new Cancelled();
      return answer;
    } finally {
      parent.off('closed', end);
      call?.removeEventListener('abort', end);
    }
  });
}
