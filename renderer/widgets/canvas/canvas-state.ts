import { equal } from '../../../shared/equal.ts';
import { isEmpty, type Point, type Size } from '../../../shared/geometry.ts';
import type { Matrix } from '../../paint/matrix.ts';
import type { Context, Cursor } from '../../view/widget.ts';
import type { CanvasProps, SceneFrame } from './canvas-props.ts';
import { compile, type Compiled } from './compile.ts';
import { describedParts, indexOfPart, type Located, partAt } from './parts.ts';

export type Props = CanvasProps<unknown>;

/** A press that has not ended. Its points are in the canvas. */
export interface Hold {
  readonly key: string;
  /** Into the part's coordinates as they were at the press, so that a drag may move them. */
  readonly inverse: Matrix;
  readonly isDraggable: boolean;
  readonly cursor: Cursor | undefined;
  readonly from: Point;
  /** Where the last step of a drag was. Absent until one starts. */
  readonly last?: Point;
}

export interface State {
  readonly cache: SceneCache;
  readonly pointer?: Point;
  /** What `onHover` last said. */
  readonly hovered?: string;
  /** The index says where to go on from if the part goes. */
  readonly active?: { readonly key: string; readonly index: number };
  readonly hold?: Hold;
}

/** Remembers a canvas's last scene, so that only what differs in the next is worked on. */
export class SceneCache {
  #look: readonly unknown[] = [];
  #inputs: readonly unknown[] = [];
  #compiled: Compiled | undefined;

  get(scene: Props['scene'], size: Size, cx: Context<unknown>): Compiled {
    const look = [cx.theme, cx.text.version];
    const inputs = typeof scene === 'function' ? [scene, size.width, size.height] : [scene];
    const kept = equal(look, this.#look, 1) ? this.#compiled : undefined;
    if (kept && equal(inputs, this.#inputs, 1)) return kept;
    const items = typeof scene !== 'function' ? scene : isEmpty(size) ? [] : scene(frameOf(size, cx));
    this.#compiled = compile(items, cx, kept);
    [this.#look, this.#inputs] = [look, inputs];
    return this.#compiled;
  }
}

export function frameOf({ width, height }: Size, cx: Context<unknown>): SceneFrame {
  return { width, height, hairline: cx.hairline, textWidth: (text, font) => cx.text.width(text, cx.font(font)) };
}

/** The part under the pointer now, since parts can move while it rests. */
export function hoveredPart(scene: Compiled, { pointer }: State): Located | undefined {
  return pointer && partAt(scene, pointer);
}

/** The place of the active part among those that have a label, or -1 if none has. */
export function activeIndex(scene: Compiled, { active }: State): number {
  const index = active ? indexOfPart(scene, active.key) : -1;
  return index >= 0 ? index : Math.min(active?.index ?? 0, scene.described - 1);
}

export function activePart(scene: Compiled, state: State): Located | undefined {
  const index = activeIndex(scene, state);
  return describedParts(scene, index, index + 1)[0];
}
