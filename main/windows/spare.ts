import { app } from 'electron';
import type { Size } from '../../shared/geometry.ts';
import { PageWindow } from './page-window.ts';

/** The spare is made once no window has appeared for this long, so that it never competes with one that the user waits for. */
const QUIET_MS = 400;
/** After this many spares have crashed, a new one is made only when a window appears. */
const MAX_CRASHES = 3;

/** Keeps one hidden window loaded, to become the next that opens. It has run no program and is in no registry. */
export class Spare {
  #page: PageWindow | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  #crashes = 0;

  /** Makes a spare soon, if there is none. `size` is the best guess at the next window's. */
  replenish(size: Size): void {
    clearTimeout(this.#timer);
    if (this.#page || this.#isStopped) return;
    this.#timer = setTimeout(() => {
      // Orca announces each page that loads, also that of a window which is not on screen.
      if (process.platform === 'linux' && app.accessibilitySupportEnabled) return;
      const page = new PageWindow({ ...size, useContentSize: true, title: '' }, true);
      const discard = (): void => (this.#page === page ? this.#discard() : undefined);
      page.window.webContents.once('render-process-gone', () =>
        setImmediate(() => {
          if (this.#page !== page) return;
          this.#discard();
          if (++this.#crashes <= MAX_CRASHES) this.replenish(size);
        }),
      );
      page.window.once('closed', discard);
      this.#page = page;
    }, QUIET_MS);
  }

  /** The spare, if there is one that is alive. */
  take(): PageWindow | undefined {
    clearTimeout(this.#timer);
    if (this.#page?.window.webContents.isCrashed()) this.#discard();
    const page = this.#page;
    this.#page = undefined;
    return page;
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#discard();
  }

  #discard(): void {
    const window = this.#page?.window;
    this.#page = undefined;
    if (window && !window.isDestroyed()) window.destroy();
  }
}
