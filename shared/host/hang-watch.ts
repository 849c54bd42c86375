import type { HostWallClock } from '../clock.ts';
import { PAGE_CALLS } from '../protocol.ts';
import type { Channel } from './channel.ts';

/** The page is asked only after this long, so that it has met the input, and typing costs one question a second. */
const DELAY_MS = 1000;
/** Longer than a close waits, so that a window that the user is closing asks nothing. */
const PATIENCE_MS = 10_000;

/**
 * Gives a function to call whenever the user turns to a window. If its page then answers nothing, `hung` is called, with
 * a signal that aborts when the page answers or goes. A window that is left alone costs nothing.
 */
export function hangWatch(
  clock: HostWallClock,
  channelOf: () => Channel | undefined,
  hung: (signal: AbortSignal) => Promise<unknown>,
): () => void {
  let isChecking = false;
  const check = async (): Promise<void> => {
    const checking = new AbortController();
    const { signal } = checking;
    const end = (): void => checking.abort();
    const stopTimer = clock.after(PATIENCE_MS, () => void hung(signal).then(end, end));
    await channelOf()?.call(PAGE_CALLS.ping, undefined, { signal });
    stopTimer();
    end();
    isChecking = false;
  };
  return () => {
    if (!isChecking) clock.after(DELAY_MS, () => void check());
    isChecking = true;
  };
}
