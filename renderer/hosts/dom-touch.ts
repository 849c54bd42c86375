import type { Point } from '../../shared/geometry.ts';
import type { InputEvent } from '../../shared/input.ts';
import { TouchGesture } from '../input/touch-gesture.ts';
import type { TouchGrab } from '../input/touch-grab.ts';
import { isForeign } from '../shadow/foreign.ts';

export interface TouchSink {
  /** Returns whether the runtime used the event. */
  input(this: void, event: InputEvent): boolean;
  grabAt(point: Point): TouchGrab | undefined;
}

/** iOS reports no long press, and Windows only once the finger has lifted. */
const LONG_PRESS_MS = 500;

/** Follows one finger at a time. `hold` takes the browser's own long press, and says whether a finger is down. */
export function listenForTouch(sink: TouchSink): { hold(): boolean } {
  let current: { readonly gesture: TouchGesture; stop(): void } | undefined;
  const cancel = (): void => {
    current?.gesture.cancel();
    current?.stop();
  };

  const follow = (target: HTMLElement, first: Touch): void => {
    const gesture = new TouchGesture(pointOf(first), sink.grabAt(pointOf(first)), sink.input);
    const timer = setTimeout(() => gesture.hold(), LONG_PRESS_MS);
    const listening = new AbortController();
    const stop = (): void => {
      clearTimeout(timer);
      listening.abort();
      current = undefined;
    };
    current = { gesture, stop };
    // A touch's events go to its first element, and no longer reach the window if that leaves the page.
    const on = (type: 'touchmove' | 'touchend' | 'touchcancel', takes: (at: Point) => boolean | void): void => {
      const listener = (event: TouchEvent): void => {
        const touch = [...event.changedTouches].find(({ identifier }) => identifier === first.identifier);
        if (!touch) return;
        // The browser is already scrolling, as when the finger has caught a list in flight.
        if (!event.cancelable) cancel();
        else if (takes(pointOf(touch))) event.preventDefault();
      };
      target.addEventListener(type, listener, { passive: false, signal: listening.signal });
    };
    on('touchmove', (at) => gesture.move(at));
    on('touchcancel', cancel);
    on('touchend', (at) => {
      stop();
      return gesture.lift(at);
    });
  };

  window.addEventListener('touchstart', ({ target, touches }) => {
    cancel();
    const [first, second] = touches;
    if (first && !second && target instanceof HTMLElement && !isForeign(target)) follow(target, first);
  });
  // A browser lets a move be refused only if there was such a listener before the finger landed.
  window.addEventListener('touchmove', () => {}, { passive: false });

  return {
    hold() {
      current?.gesture.hold();
      return current !== undefined;
    },
  };
}

function pointOf({ clientX, clientY }: Touch): Point {
  return { x: clientX, y: clientY };
}
