import type { Point } from '../../shared/geometry.ts';
import type { InputEvent, PointerInput } from '../../shared/input.ts';
import type { TouchGrab } from './touch-grab.ts';

/** A finger that has moved less than this is resting. It is below the distance at which any browser starts to scroll. */
const SLOP = 8;

/**
 * Decides what one finger is doing, from landing to lifting. Drags and long presses go to the runtime. Taps and
 * scrolling are left to the browser, whose compositor has the platform's own momentum.
 */
export class TouchGesture {
  readonly #from: Point;
  readonly #grab: TouchGrab | undefined;
  /** Says whether the runtime used the event. */
  readonly #send: (event: InputEvent) => boolean;
  #state: 'resting' | 'held' | 'dragging' | 'menu' | 'browser' = 'resting';

  constructor(from: Point, grab: TouchGrab | undefined, send: (event: InputEvent) => boolean) {
    this.#from = from;
    this.#grab = grab;
    this.#send = send;
  }

  /** It has been down for as long as a long press takes. On what can be dragged, the menu waits to see if it is. */
  hold(): void {
    if (this.#state !== 'resting') return;
    this.#state = this.#grab ? 'held' : this.#showMenu() ? 'menu' : 'browser';
  }

  /** Says whether the browser must keep from scrolling. */
  move(to: Point): boolean {
    const [across, down] = [Math.abs(to.x - this.#from.x), Math.abs(to.y - this.#from.y)];
    if ((this.#state === 'resting' || this.#state === 'held') && Math.hypot(across, down) >= SLOP) {
      const way = across > down ? 'horizontal' : 'vertical';
      const drags = this.#state === 'held' || this.#grab?.drag === way || this.#grab?.drag === 'both';
      this.#state = drags ? 'dragging' : 'browser';
      if (drags) this.#point('pointer-down', this.#from);
    }
    if (this.#state === 'dragging') this.#point('pointer-move', to);
    return this.#state !== 'resting' && this.#state !== 'browser';
  }

  /** Says whether the browser must keep from making a tap of it. */
  lift(at: Point): boolean {
    if (this.#state === 'held') return this.#showMenu();
    if (this.#state !== 'dragging') return this.#state === 'menu';
    this.#point('pointer-up', at);
    this.#send({ type: 'pointer-leave' });
    return true;
  }

  /** The system or a second finger has taken over. */
  cancel(): void {
    if (this.#state !== 'dragging') return;
    this.#send({ type: 'pointer-cancel' });
    this.#send({ type: 'pointer-leave' });
  }

  #showMenu(): boolean {
    const isShown = this.#send({ type: 'context-menu', at: this.#from });
    this.#send({ type: 'pointer-leave' });
    return isShown;
  }

  /** The pointer keeps the distance from the finger that the grab has. */
  #point(type: PointerInput['type'], finger: Point): void {
    const at = this.#grab?.at ?? this.#from;
    const [x, y] = [at.x + finger.x - this.#from.x, at.y + finger.y - this.#from.y];
    this.#send({ type, x, y, clicks: 1, shift: false, ctrl: false, alt: false, meta: false });
  }
}
