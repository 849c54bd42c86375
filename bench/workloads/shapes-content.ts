import type { Point } from '../../shared/geometry.ts';
import { seeded, WINDOW } from './setup.ts';

export const SHAPE_COUNT = 10_000;
export const RADIUS = 4;
const COLORS = ['#4f56d9', '#0e8a7d', '#c2620a', '#c2357f', '#1f7fc4'] as const;
/** What a shape becomes when the pointer comes over it, while the scene is marking. */
export const MARKED = '#000000';

/** The key that starts each mode. In `still`, a shape can be dragged. */
export const MODES = { m: 'moving', k: 'marking', s: 'still' } as const;
export type Mode = (typeof MODES)[keyof typeof MODES];

export interface Dot extends Point {
  readonly fill: `#${string}`;
  /** Pixels a step. */
  readonly dx: number;
  readonly dy: number;
}

export function dotsOf(count: number): Dot[] {
  const random = seeded(7);
  return Array.from({ length: count }, (_, index) => ({
    x: random() * WINDOW.width,
    y: random() * WINDOW.height,
    dx: random() * 4 - 2,
    dy: random() * 4 - 2,
    fill: COLORS[index % COLORS.length] ?? MARKED,
  }));
}

const wrap = (value: number, length: number): number => value - Math.floor(value / length) * length;

/** Where a dot is after some steps. It leaves the window at one side and comes back at the other. */
export const xAfter = ({ x, dx }: Dot, steps: number): number => wrap(x + dx * steps, WINDOW.width);
export const yAfter = ({ y, dy }: Dot, steps: number): number => wrap(y + dy * steps, WINDOW.height);

/** How many steps `moving` lasts. Each is a frame. */
export const STEPS = 20;

/** A contender's title says how far it has moved, once it rests, and which shape was last pressed. */
export const titleOf = (steps: number, pressed: string | undefined): string =>
  `${steps - (steps % STEPS)} ${pressed ?? 'none'}`;
