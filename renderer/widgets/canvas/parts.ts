import { contains, EMPTY_RECT, inflate, intersection, type Point, type Rect, union } from '../../../shared/geometry.ts';
import { type DrawCommand, extentOf } from '../../paint/draw-command.ts';
import { placesNear } from '../../paint/extent-index.ts';
import {
  IDENTITY,
  invert,
  leastScale,
  type Matrix,
  multiply,
  transformPoint,
  transformRect,
} from '../../paint/matrix.ts';
import { boundsOf, distanceTo } from '../../paint/outline.ts';
import { type Compiled, isDescribed } from './compile.ts';
import type { SceneItem, SceneShape } from './scene.ts';

/** A keyed item, and where it is. */
export interface Located {
  readonly key: string;
  readonly item: SceneItem;
  /** From the coordinates that the item is placed in to the canvas's. */
  readonly matrix: Matrix;
  /** The box around it in the canvas, without its shadow. */
  readonly bounds: Rect;
}

/** A stroke is hit this near its middle, in logical pixels, however thin it is. */
const STROKE_REACH = 4;

/** The frontmost part at a point, by its real geometry. */
export function partAt(scene: Compiled, point: Point): Located | undefined {
  const hit = hitIn(scene, point, IDENTITY, false);
  return hit === true ? undefined : hit;
}

/** `true` is a hit that belongs to a keyed group around the list. */
function hitIn(list: Compiled, point: Point, matrix: Matrix, isInPart: boolean): Located | true | undefined {
  const reach = STROKE_REACH / leastScale(matrix);
  const around = inflate({ x: point.x, y: point.y, width: 0, height: 0 }, reach);
  for (const index of placesNear(list.commands, around).reverse()) {
    const command = list.commands[index];
    if (!command || !isNear(extentOf(command), point, reach)) continue;
    const item = list.items[index];
    if (!item) continue;
    const counts = isInPart || item.key !== undefined;
    let hit: Located | boolean | undefined;
    if (item.type !== 'group') {
      hit = counts && (item.type === 'text' ? contains(boxOf(list, index), point) : isOn(item, point, reach));
    } else {
      const [inner, inverse] = [list.groups[index], invert(transformOf(command))];
      const local = inverse && transformPoint(inverse, point);
      if (!inner || !local || (item.clip && distanceTo(item.clip, local) > 0)) continue;
      hit = hitIn(inner, local, multiply(matrix, transformOf(command)), counts);
    }
    if (hit) return hit === true ? (locate(list, index, matrix) ?? true) : hit;
  }
  return undefined;
}

function isNear({ x, y, width, height }: Rect, point: Point, reach: number): boolean {
  return point.x >= x - reach && point.x <= x + width + reach && point.y >= y - reach && point.y <= y + height + reach;
}

function isOn(shape: SceneShape, point: Point, reach: number): boolean {
  const { fill, stroke, strokeWidth = 1 } = shape;
  const distance = distanceTo(shape, point);
  if (distance <= 0 && (fill || !stroke)) return true;
  return stroke !== undefined && Math.abs(distance) <= Math.max(strokeWidth / 2, fill ? 0 : reach);
}

/** The parts that have a label, from `from` up to `to` in the order of the scene. */
export function describedParts(list: Compiled, from: number, to: number, matrix = IDENTITY): Located[] {
  const parts: Located[] = [];
  for (let index = 0, count = 0; index < list.items.length && count < Math.min(to, list.described); index++) {
    const item = list.items[index];
    if (!item) continue;
    const own = isDescribed(item) && count++ >= from && locate(list, index, matrix);
    if (own) parts.push(own);
    const inner = list.groups[index];
    if (!inner) continue;
    if (count + inner.described > from)
      parts.push(
        ...describedParts(inner, from - count, to - count, multiply(matrix, transformOf(list.commands[index]))),
      );
    count += inner.described;
  }
  return parts;
}

/** A part's place among those that have a label, or -1. */
export function indexOfPart(list: Compiled, key: string): number {
  let count = 0;
  for (let place = 0; count < list.described; place++) {
    const item = list.items[place];
    if (item && isDescribed(item)) {
      if (item.key === key) return count;
      count++;
    }
    const inner = list.groups[place];
    if (!inner) continue;
    const index = indexOfPart(inner, key);
    if (index >= 0) return count + index;
    count += inner.described;
  }
  return -1;
}

function locate(list: Compiled, index: number, matrix: Matrix): Located | undefined {
  const item = list.items[index];
  if (item?.key === undefined) return undefined;
  return { key: item.key, item, matrix, bounds: transformRect(matrix, boxOf(list, index)) };
}

function boxOf(list: Compiled, index: number): Rect {
  const [item, command] = [list.items[index], list.commands[index]];
  if (command?.type === 'text') return command;
  if (!item || item.type === 'text') return EMPTY_RECT;
  if (item.type !== 'group') return boundsOf(item, item.stroke ? (item.strokeWidth ?? 1) / 2 : 0);
  const inner = list.groups[index];
  const all = inner?.items.reduce((box, _, at) => union(box, boxOf(inner, at)), EMPTY_RECT) ?? EMPTY_RECT;
  return transformRect(transformOf(command), item.clip ? intersection(all, boundsOf(item.clip)) : all);
}

function transformOf(command: DrawCommand | undefined): Matrix {
  return (command?.type === 'group' && command.transform) || IDENTITY;
}
