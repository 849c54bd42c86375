import { ServiceError } from '../../shared/errors.ts';
import type { PlatformEvent, PlatformWindow } from '../../shared/host/platform.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import type { DomSurface } from './dom-surface.ts';

/** A page as the one window of its own host. Its size and its visibility are the browser's to decide. */
export class PageWindow implements PlatformWindow {
  driver: HostRuntimeDriver | undefined;
  readonly #surface: DomSurface;
  readonly #report: (event: PlatformEvent) => void;
  readonly #closed: (() => void) | undefined;
  readonly #watching = new AbortController();
  #isSuspended = false;

  constructor(surface: DomSurface, report: (event: PlatformEvent) => void, closed: (() => void) | undefined) {
    this.#surface = surface;
    this.#report = report;
    this.#closed = closed;
  }

  /** Keeps the window's record in step with the page, from now on. */
  watch(): void {
    for (const type of ['resize', 'focus', 'blur', 'visibilitychange'])
      addEventListener(type, () => this.#changed(), { signal: this.#watching.signal });
    this.#changed();
  }

  /** While suspended it counts as hidden, whatever the page says. */
  setSuspended(isSuspended: boolean): void {
    this.#isSuspended = isSuspended;
    this.#changed();
  }

  #changed(): void {
    this.#report({
      type: 'changed',
      facts: {
        width: innerWidth,
        height: innerHeight,
        scale: devicePixelRatio,
        focused: !this.#isSuspended && document.hasFocus(),
        visibility: this.#isSuspended || document.hidden ? 'hidden' : 'visible',
      },
    });
  }

  reveal(): void {}

  show(): void {}

  focus(): void {
    window.focus();
  }

  minimize(): void {
    throw new ServiceError('unavailable', 'A page cannot minimize its window.');
  }

  resize(): void {
    throw new ServiceError('unavailable', 'A page cannot resize its window.');
  }

  /** The surface has already set the document's. */
  setTitle(): void {}

  placement(): undefined {}

  reload(): void {
    location.reload();
  }

  disposeRenderer(): void {
    this.driver?.dispose();
  }

  destroy(): void {
    if (this.#watching.signal.aborted) return;
    this.#watching.abort();
    this.#surface.root.remove();
    this.#closed?.();
  }
}
