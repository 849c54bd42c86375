import type { HostWallClock } from '../../shared/clock.ts';
import { messageOf, ServiceError } from '../../shared/errors.ts';
import type { Channel } from '../../shared/host/channel.ts';
import { diff, isSameJson } from '../../shared/patch.ts';
import { validate } from '../../shared/validate.ts';
import type { AppRuntime } from './app-runtime.ts';
import type { Persist } from './persist.ts';

/** A change is sent this long after it is made, however many follow. That leaves most of a second for the disk. */
const DELAY_MS = 250;

/** Sends the host what has changed in the value that a program keeps. */
export class Checkpointer {
  readonly #persist: Persist<unknown, unknown>;
  readonly #runtime: AppRuntime;
  readonly #bridge: Channel;
  readonly #clock: HostWallClock;
  /** What `keep` last gave, and what the host has of it. */
  #last: { readonly raw: unknown; readonly sent: unknown } | undefined;
  /** Why the last checkpoint could not be made. */
  #failure: string | undefined;
  /** Whether the host refused the last checkpoint, which the user is told once. */
  #isRefused = false;
  #cancelTimer: (() => void) | undefined;

  constructor(persist: Persist<unknown, unknown>, runtime: AppRuntime, bridge: Channel, clock: HostWallClock) {
    this.#persist = persist;
    this.#runtime = runtime;
    this.#bridge = bridge;
    this.#clock = clock;
  }

  /** Whether the last checkpoint could be made, and the host has not refused it. */
  get isWorking(): boolean {
    return this.#failure === undefined && !this.#isRefused;
  }

  /** The model or the view may have changed. */
  touch(): void {
    this.#cancelTimer ??= this.#clock.after(DELAY_MS, () => this.flush());
  }

  /** Sends any change now. It reaches the host before whatever is sent next. */
  flush(): void {
    this.#runtime.withModel((model) => {
      try {
        this.#send(model);
        this.#failure = undefined;
      } catch (error) {
        // Shown once, or the error panel would keep coming back before the user could undo the cause.
        if (messageOf(error) === this.#failure) return;
        this.#failure = messageOf(error);
        throw error;
      }
    });
    this.stop();
  }

  stop(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  #send(model: unknown): void {
    const { version, schema, keep } = this.#persist;
    const raw = keep(model, { scrollOffset: (id) => this.#runtime.scrollOffset(id) });
    const last = this.#last;
    if (last && isSameJson(raw, last.raw, 2)) return;
    const sent = validate(schema, raw, 'invalid', 'What `persist.keep` returned');
    const patches = diff(last?.sent, sent);
    this.#last = { raw, sent };
    if (last && patches.length === 0) return;
    void this.#bridge.call('page.checkpoint', { version, patches }).then((result) => {
      // Until the user has worked in the window, a disk that takes nothing is not worth interrupting them.
      if (result.status === 'failure' && result.error.code === 'not-saved' && this.#runtime.workCount === 0) return;
      const wasRefused = this.#isRefused;
      this.#isRefused = result.status === 'failure';
      if (result.status !== 'failure') return;
      // The host may not have changed its copy, so the next checkpoint must send the whole value.
      this.#last = undefined;
      // The window has used up its rate for the moment, which passes.
      if (result.error.code === 'overloaded') this.touch();
      if (wasRefused) return;
      this.#runtime.withModel(() => {
        throw new ServiceError(result.error.code, `The window's state was not saved: ${result.error.message}`);
      });
    });
  }
}
