import { inflate, type Point, type Rect, translate, union } from '../../shared/geometry.ts';
import type { HexColor } from '../theme/theme.ts';
import type { DrawCommand } from './draw-command.ts';
import type { Matrix } from './matrix.ts';
import { coverOf, type Outline } from './outline.ts';

/** Colours at offsets from 0 to 1, in order. */
export type GradientStops<Color = HexColor> = readonly (readonly [offset: number, color: Color])[];

/** A colour, or a gradient in the coordinates that the shape's own numbers are in. */
export type Paint<Color = HexColor> =
  | Color
  | { readonly type: 'linear'; readonly from: Point; readonly to: Point; readonly stops: GradientStops<Color> }
  | { readonly type: 'radial'; readonly center: Point; readonly radius: number; readonly stops: GradientStops<Color> };

/** How a shape is filled and stroked. */
export interface ShapeStyle<Color = HexColor> {
  readonly fill?: Paint<Color>;
  /** Centred on the outline, above the fill. */
  readonly stroke?: Paint<Color>;
  /** The default is 1. */
  readonly strokeWidth?: number;
  /** The lengths of dashes and gaps, in turn. */
  readonly dash?: readonly number[];
  readonly cap?: 'butt' | 'round' | 'square';
  readonly join?: 'miter' | 'round' | 'bevel';
  /** Cast by the fill, or else by the stroke. It turns and scales with the shape. */
  readonly shadow?: Partial<Point> & { readonly color: Color; readonly blur: number };
  /** Of the fill and the stroke, each by itself. A group's opacity blends them as one. */
  readonly opacity?: number;
}

interface Measured {
  /** What `extentOf` would find. Giving it saves working that out on each frame. */
  readonly extent?: Rect;
}

/** A filled or stroked outline. Unlike a `rect` command, it is not moved onto device pixels. */
export interface ShapeCommand extends ShapeStyle, Measured {
  readonly type: 'shape';
  readonly outline: Outline;
}

/** Commands that are transformed, clipped and faded as one. */
export interface GroupCommand extends Measured {
  readonly type: 'group';
  readonly commands: readonly DrawCommand[];
  readonly transform?: Matrix;
  /** In the coordinates of the commands. */
  readonly clip?: Outline;
  readonly opacity?: number;
  /** Keeps the pixels for as long as `commands` is the same array, and moves them by whole device pixels. */
  readonly retained?: boolean;
}

/** As in SVG. A sharper corner is bevelled. */
export const MITER_LIMIT = 4;

/** The area that a shape covers, with its stroke and its shadow. */
export function shapeExtent(outline: Outline, style: ShapeStyle<unknown>): Rect {
  const { stroke, strokeWidth = 1, join = 'miter', cap, shadow } = style;
  const hasCorners = outline.type === 'path' || outline.type === 'line';
  const widths = hasCorners && join === 'miter' ? MITER_LIMIT : cap === 'square' ? Math.SQRT2 : 1;
  const body = coverOf(outline, stroke ? (Math.abs(strokeWidth) * widths) / 2 : 0);
  if (!shadow) return body;
  return union(body, inflate(translate(body, shadow.x ?? 0, shadow.y ?? 0), Math.abs(shadow.blur) * 1.5 + 1));
}
