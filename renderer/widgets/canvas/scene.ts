import type { Point } from '../../../shared/geometry.ts';
import type { Matrix } from '../../paint/matrix.ts';
import type { Outline } from '../../paint/outline.ts';
import type { ShapeStyle } from '../../paint/shape-command.ts';
import type { Font } from '../../text/font.ts';
import type { Color } from '../../theme/theme.ts';
import type { Cursor } from '../../view/widget.ts';

/** What makes an item a part of its canvas, which can be hit. An item without a key belongs to the keyed group around it. */
export interface PartProps {
  /** Unique in the canvas. */
  readonly key?: string;
  /** Lets the keyboard and screen readers reach the part, which gets the id `<canvas id>.<key>`. */
  readonly label?: string;
  readonly description?: string;
  readonly selected?: boolean;
  /** It can be read, and not pressed or dragged. */
  readonly disabled?: boolean;
  readonly draggable?: boolean;
  readonly cursor?: Cursor;
}

/** A colour that follows the theme, at a share of its strength. */
export type SceneColor = Color | readonly [color: Color, alpha: number];

/** A shape that has neither a fill nor a stroke draws nothing, and is hit all over. */
export type SceneShape = Outline &
  ShapeStyle<SceneColor> &
  PartProps & {
    /** For a rectangle with only a plain fill: its edges land on device pixels, as a rule's or a bar's should. */
    readonly crisp?: boolean;
  };

/** One line of text. `y` is its middle, and `x` its start, its centre or its end. */
export interface SceneText extends Point, PartProps {
  readonly type: 'text';
  readonly text: string;
  /** The default is `FONTS.body`. */
  readonly font?: Font;
  /** The default is `text`. */
  readonly fill?: SceneColor;
  readonly align?: 'start' | 'center' | 'end';
  /** Longer text ends in an ellipsis. */
  readonly maxWidth?: number;
}

/** Items that are scaled, turned, moved to `x` and `y`, and then given `transform`, in that order. */
export interface SceneGroup extends Partial<Point>, PartProps {
  readonly type: 'group';
  readonly children: SceneItems;
  readonly scale?: number | Point;
  /** In degrees, clockwise. */
  readonly rotation?: number;
  readonly transform?: Matrix;
  /** In the coordinates of the children. */
  readonly clip?: Outline;
  readonly opacity?: number;
  /** Keeps its pixels while `children` is the same array, so moving it or drawing over it costs one copy. */
  readonly layer?: boolean;
}

/** Something in a canvas, as plain data. */
export type SceneItem = SceneShape | SceneText | SceneGroup;

/** From back to front. Items and arrays that are identical to the last view's cost almost nothing. */
export type SceneItems = readonly (SceneItem | false | null | undefined)[];
