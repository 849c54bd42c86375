import { isInView } from './in-window.ts';
import { type Node, Pass } from './node.ts';
import type { Tree } from './tree.ts';

export interface TransitionOptions {
  /** Where the value starts when the widget appears. By default it starts at its target. */
  readonly from?: number;
  /** The default is the theme's. */
  readonly milliseconds?: number;
}

interface Transition {
  readonly from: number;
  readonly to: number;
  readonly start: number;
  readonly milliseconds: number;
}

/** One node's moving values. They run on the runtime's clock, and never call the program's `view`. */
export class Transitions {
  readonly #node: Node;
  readonly #running = new Map<string, Transition>();
  #passes = 0;
  #cancel: (() => void) | undefined;

  constructor(node: Node) {
    this.#node = node;
  }

  value(key: string, to: number, { from = to, milliseconds }: TransitionOptions): number {
    const { tree } = this.#node;
    const now = tree.host.clock.now();
    let transition = this.#running.get(key);
    if (transition?.to !== to) {
      const duration = tree.isStill ? 0 : (milliseconds ?? tree.theme.motion);
      transition = { from: transition ? valueAt(transition, now) : from, to, start: now, milliseconds: duration };
      this.#running.set(key, transition);
    }
    const value = valueAt(transition, now);
    if (value === to) return value;
    tree.movingUntil = Math.max(tree.movingUntil, transition.start + transition.milliseconds);
    this.#again();
    return value;
  }

  /** How far a cycle of this length has come, from 0 to 1. */
  cycle(milliseconds: number): number {
    const { tree } = this.#node;
    if (tree.isStill) return 0;
    if (tree.isPainting && !isInView(this.#node)) tree.resting.add(this.#node);
    else this.#again();
    return (tree.host.clock.now() % milliseconds) / milliseconds;
  }

  stop(): void {
    this.#cancel?.();
    this.#node.tree.resting.delete(this.#node);
  }

  /** A value that only paint has read needs no build and no layout. */
  #again(): void {
    const node = this.#node;
    this.#passes |= node.tree.isPainting ? Pass.paint : Pass.build;
    this.#cancel ??= node.tree.host.clock.after(1, () => {
      node.mark(this.#passes);
      [this.#cancel, this.#passes] = [undefined, 0];
    });
  }
}

/** Restarts the cycles that a scroll or a layout has brought into view. */
export function resumeCycles({ resting }: Tree): void {
  for (const node of resting) {
    if (!isInView(node)) continue;
    resting.delete(node);
    node.mark(Pass.paint);
  }
}

function valueAt({ from, to, start, milliseconds }: Transition, now: number): number {
  const share = (now - start) / milliseconds;
  // A clock that has been set back ends the transition.
  return share >= 0 && share < 1 ? from + (to - from) * (1 - (1 - share) ** 3) : to;
}
