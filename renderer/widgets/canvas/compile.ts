import type { Rect } from '../../../shared/geometry.ts';
import { type DrawCommand, extentOf, type TextCommand } from '../../paint/draw-command.ts';
import { spliceCommands } from '../../paint/extent-index.ts';
import { type Matrix, multiply } from '../../paint/matrix.ts';
import { boundsOf } from '../../paint/outline.ts';
import { type GroupCommand, type Paint, shapeExtent } from '../../paint/shape-command.ts';
import { FONTS } from '../../text/font.ts';
import { faded } from '../../theme/color.ts';
import type { HexColor } from '../../theme/theme.ts';
import type { Context } from '../../view/widget.ts';
import type { SceneColor, SceneGroup, SceneItem, SceneItems, SceneShape, SceneText } from './scene.ts';

/** A list of items with the command that draws each, at the same index. */
export interface Compiled {
  readonly source: SceneItems;
  readonly items: readonly SceneItem[];
  readonly commands: readonly DrawCommand[];
  /** What is in each group, at its index too. */
  readonly groups: readonly (Compiled | undefined)[];
  /** How many parts have a label, at any depth. */
  readonly described: number;
}

type Resources = Pick<Context<unknown>, 'color' | 'font' | 'text'>;

const NOTHING: Compiled = { source: [], items: [], commands: [], groups: [], described: 0 };

/** Turns items into commands. An item that `previous` has keeps its command, so it is known not to need repainting. */
export function compile(source: SceneItems, cx: Resources, previous = NOTHING): Compiled {
  if (previous.source === source) return previous;
  const items = source.filter((item) => !!item);
  const olds = previous.items;
  // Only what lies between the first change and the last is worked on.
  let [start, end, oldEnd] = [0, items.length, olds.length];
  while (start < end && items[start] === olds[start]) start++;
  for (; start < Math.min(end, oldEnd) && items[end - 1] === olds[oldEnd - 1]; end--) oldEnd--;

  let { described } = previous;
  // A list of another length is searched. In one of the same length, an item is looked for beside its place.
  const places = end === oldEnd ? undefined : new Map<SceneItem | undefined, number>();
  for (let index = start; index < oldEnd; index++) {
    described -= describedAt(olds[index], previous.groups[index]);
    places?.set(olds[index], index);
  }

  const commands: DrawCommand[] = [];
  const groups: (Compiled | undefined)[] = [];
  for (let index = start; index < end; index++) {
    const item = items[index];
    if (!item) continue;
    const was = places ? (places.get(item) ?? -1) : placeNear(olds, item, index);
    const kept = was < 0 ? undefined : previous.commands[was];
    let inner: Compiled | undefined;
    if (item.type === 'group') {
      inner = compile(item.children, cx, previous.groups[was < 0 ? index : was]);
      commands.push(kept ?? groupCommand(item, inner));
    } else {
      commands.push(kept ?? (item.type === 'text' ? textCommand(item, cx) : shapeCommand(item, cx)));
    }
    groups.push(inner);
    described += describedAt(item, inner);
  }
  return {
    source,
    items,
    commands: spliceCommands(previous.commands, start, oldEnd, commands),
    groups: previous.groups.slice(0, start).concat(groups, previous.groups.slice(oldEnd)),
    described,
  };
}

function describedAt(item: SceneItem | undefined, inner: Compiled | undefined): number {
  return (item && isDescribed(item) ? 1 : 0) + (inner?.described ?? 0);
}

export function isDescribed({ key, label }: SceneItem): boolean {
  return label !== undefined && key !== undefined;
}

function placeNear(olds: readonly SceneItem[], item: SceneItem, index: number): number {
  if (olds[index] === item) return index;
  if (olds[index + 1] === item) return index + 1;
  return index > 0 && olds[index - 1] === item ? index - 1 : -1;
}

function shapeCommand(shape: SceneShape, cx: Resources): DrawCommand {
  const { shadow, opacity, strokeWidth, dash, cap, join } = shape;
  const extent = checked(shapeExtent(shape, shape), shape);
  const fill = paintOf(shape.fill, cx);
  const stroke = paintOf(shape.stroke, cx);
  if (shape.crisp && shape.type === 'rect' && typeof fill === 'string' && !stroke && !shadow) {
    const color = opacity === undefined ? fill : colorOf([fill, opacity], cx);
    return { type: 'rect', ...boundsOf(shape), radius: Math.max(0, shape.radius ?? 0), color };
  }
  const cast = shadow && { ...shadow, color: colorOf(shadow.color, cx) };
  return { type: 'shape', outline: shape, fill, stroke, strokeWidth, dash, cap, join, shadow: cast, opacity, extent };
}

function textCommand(item: SceneText, cx: Resources): TextCommand {
  const { x, y, align, maxWidth, fill = 'text' } = item;
  const font = cx.font(item.font ?? FONTS.body);
  const text = maxWidth === undefined ? item.text : cx.text.fit(item.text, font, maxWidth);
  const [width, height] = [cx.text.width(text, font), font.lineHeight];
  const left = x - (align === 'end' ? width : align === 'center' ? width / 2 : 0);
  const box = checked({ x: left, y: y - height / 2, width, height }, item);
  return { type: 'text', ...box, text, font, color: colorOf(fill, cx) };
}

function groupCommand(group: SceneGroup, { commands }: Compiled): GroupCommand {
  const { clip, opacity, layer: retained } = group;
  const command = { type: 'group', commands, transform: matrixOf(group), clip, opacity, retained } as const;
  return { ...command, extent: checked(extentOf(command), group) };
}

function matrixOf({ x = 0, y = 0, scale = 1, rotation = 0, transform }: SceneGroup): Matrix {
  const [scaleX, scaleY] = typeof scale === 'number' ? [scale, scale] : [scale.x, scale.y];
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const own: Matrix = [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y];
  return transform ? multiply(transform, own) : own;
}

function checked(area: Rect, { type, key }: SceneItem): Rect {
  if (Number.isFinite(area.x + area.y + area.width + area.height)) return area;
  const name = key === undefined ? `A ${type}` : `The ${type} "${key}"`;
  throw new RangeError(`${name} in a canvas has a position or a size that is not a finite number.`);
}

function paintOf(paint: Paint<SceneColor> | undefined, cx: Resources): Paint | undefined {
  if (paint === undefined) return undefined;
  if (typeof paint === 'string' || !('stops' in paint)) return colorOf(paint, cx);
  const [a, b] = paint.type === 'linear' ? [paint.from, paint.to] : [paint.center, { x: paint.radius, y: 0 }];
  if (!Number.isFinite(paint.stops.reduce((sum, [offset]) => sum + offset, a.x + a.y + b.x + b.y)))
    throw new RangeError(`A ${paint.type} gradient in a canvas has a number that is not finite.`);
  return { ...paint, stops: paint.stops.map(([offset, color]) => [offset, colorOf(color, cx)]) };
}

function colorOf(color: SceneColor, cx: Resources): HexColor {
  return typeof color === 'string' ? cx.color(color) : faded(cx.color(color[0]), color[1]);
}
