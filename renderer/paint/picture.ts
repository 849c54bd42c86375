import type { Point, Rect, Size } from '../../shared/geometry.ts';
import type { Layout } from '../layout/layout-style.ts';
import type { ScrollState } from '../layout/scrolling.ts';
import type { DrawCommand } from './draw-command.ts';

/** What a node and its descendants draw. Immutable, and shared between frames for as long as nothing in it changes. */
export interface Picture extends Point, Pick<Layout, 'clipRadius' | 'pin' | 'backdrop' | 'platformView'> {
  /** The node's uid. */
  readonly id: number;
  readonly size: Size;
  readonly commands: readonly DrawCommand[];
  readonly children: readonly Picture[];
  /** The area that the picture may touch, relative to its own corner. */
  readonly ink: Rect;
  /** Absent if it is 1. */
  readonly opacity?: number;
  readonly scroll?: ScrollState;
  /** The window's, on the root's picture. */
  readonly language?: string;
  /** Whether it, or something in it, needs a layer of its own. */
  readonly layered: boolean;
}
