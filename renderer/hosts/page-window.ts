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

  constructor(surface: DomSurface, report: (event: PlatformEvent) => void, closed: (() => void) | undefined) {
    this.#surface = surface;
    this.#report = report;
    this.#closed = closed;
  }

  /** Keeps the window's record in step with the page, from now on. */
  watch(): void {
    const changed = (): void =>
      this.#report({
        type: 'changed',
        facts: {
          width: innerWidth,
          height: innerHeight,
          scale: devicePixelRatio,
          focused: document.hasFocus(),
          visibility: document.hidden ? 'hidden' : 'visible',
        },
      });
    for (const type of ['resize', 'focus', 'blur', 'visibilitychange'])
      addEventListener(type, changed, { signal: this.#watching.signal });
    changed();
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
