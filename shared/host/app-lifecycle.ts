import type { HostWallClock } from '../clock.ts';
import type { EventHub } from './event-hub.ts';

/** When the focus passes between two of the app's windows, neither has it for up to this long. */
const HANDOVER_MS = 150;

/** Whether the app is in the foreground, and whether it has ended. */
export class AppLifecycle {
  readonly #events: EventHub;
  readonly #clock: HostWallClock;
  readonly #exit: () => void;
  #state: 'foreground' | 'background' = 'background';
  #cancelHandover: (() => void) | undefined;
  hasExited = false;

  constructor(events: EventHub, clock: HostWallClock, exit: () => void) {
    this.#events = events;
    this.#clock = clock;
    this.#exit = exit;
    events.provideState('lifecycle', () => ({ type: 'lifecycle', state: this.#state }));
  }

  setFocused(anyWindowIsFocused: boolean): void {
    if (anyWindowIsFocused) this.#enter('foreground');
    else if (this.#state === 'foreground')
      this.#cancelHandover ??= this.#clock.after(HANDOVER_MS, () => this.#enter('background'));
  }

  exit(): void {
    if (this.hasExited) return;
    this.hasExited = true;
    this.#enter('background');
    this.#exit();
  }

  #enter(state: 'foreground' | 'background'): void {
    this.#cancelHandover?.();
    this.#cancelHandover = undefined;
    if (state === this.#state) return;
    this.#state = state;
    this.#events.publish({ type: 'lifecycle', state });
  }
}
