import type { WindowState } from '../../shared/automation/protocol.ts';
import type { PageLinks } from './page-links.ts';

/**
 * Waits for a round in which every window is up and says that it had nothing to do. A page's tasks include its calls to
 * main, so whatever those sent to other windows has reached them before the next round does.
 */
export async function settleApp(pages: PageLinks, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const { windows } = pages;
    if (!windows.every(isUp)) {
      await nextChange(pages, signal);
      continue;
    }
    const answers = await Promise.allSettled(
      windows.map(({ id }) => pages.callerOf(id)('settle', undefined, { signal })),
    );
    const wereIdle = answers.every((answer) => answer.status === 'fulfilled' && answer.value);
    if (wereIdle && pagesOf(windows) === pagesOf(pages.windows)) return;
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
