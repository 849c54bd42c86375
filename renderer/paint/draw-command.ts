import { EMPTY_RECT, inflate, intersection, isEmpty, type Rect } from '../../shared/geometry.ts';
import type { Direction } from '../text/direction.ts';
import type { Font } from '../text/font.ts';
import type { HexColor } from '../theme/theme.ts';
import { transformArea } from './matrix.ts';
import { coverOf } from './outline.ts';
import { type GroupCommand, type ShapeCommand, shapeExtent } from './shape-command.ts';

/** A filled or outlined rectangle. Its edges land on device pixels. */
export interface RectCommand extends Rect {
  readonly type: 'rect';
  readonly color: HexColor;
  readonly radius?: number;
  /** Draws an outline of this thickness, inside the rectangle, instead of filling it. */
  readonly stroke?: number;
  readonly shadow?: { readonly color: HexColor; readonly blur: number; readonly offsetY: number };
}

/** One line of text, centred vertically in a box that it must fit. */
export interface TextCommand extends Rect {
  readonly type: 'text';
  readonly text: string;
  readonly font: Font;
  readonly color: HexColor;
  readonly align?: 'start' | 'center' | 'end';
  /** Orders the line's runs, and leaves its alignment alone. The default follows its first strong character. */
  readonly direction?: Direction;
}

/** A stroked SVG path, scaled from a square view box to the rectangle. */
export interface PathCommand extends Rect {
  readonly type: 'path';
  readonly d: string;
  readonly viewBox: number;
  readonly color: HexColor;
  /** In the units of the view box. */
  readonly stroke: number;
  /** It points forward or back, so a right-to-left layout turns it round. */
  readonly directional?: boolean;
  /** Draws the path's mirror image. */
  readonly flipped?: boolean;
}

/** Commands that show only within a rectangle. */
export interface ClipCommand extends Rect {
  readonly type: 'clip';
  readonly commands: readonly DrawCommand[];
  /** A right-to-left layout moves the commands as one, without mirroring them: for marks that must stay on their glyphs. */
  readonly physical?: boolean;
}

/** A decoded image, stretched over the rectangle. It keeps its way round in a mirrored layout. */
export interface ImageCommand extends Rect {
  readonly type: 'image';
  /** From the state that `cx.image` gives. */
  readonly bitmap: number;
  /** The part to show, in shares of the whole. */
  readonly crop?: Rect;
  readonly radius?: number;
}

/** Something to draw, as plain data in logical pixels. */
export type DrawCommand =
  | RectCommand
  | TextCommand
  | PathCommand
  | ClipCommand
  | ShapeCommand
  | GroupCommand
  | ImageCommand;

/** The area that a command may touch. */
export function inkOf(command: DrawCommand): Rect {
  switch (command.type) {
    case 'rect':
      return command.shadow
        ? inflate(command, command.shadow.blur * 1.5 + Math.abs(command.shadow.offsetY) + 2)
        : command;
    case 'text': {
      // Glyphs overhang their advance a little, and stacked accents and fallback fonts overhang the line.
      const { x, y, width, height, font } = command;
      return {
        x: x - font.size / 4,
        y: y + height / 2 - font.size,
        width: width + font.size / 2,
        height: font.size * 2,
      };
    }
    case 'shape':
    case 'group': {
      const extent = extentOf(command);
      return isEmpty(extent) ? EMPTY_RECT : inflate(extent, 1);
    }
    case 'path':
      return inflate(command, 1);
    case 'image':
    case 'clip':
      return command;
  }
}

/** A command's ink without the pixel that smoothing may add, which no transform around it makes larger or smaller. */
export function extentOf(command: DrawCommand): Rect {
  if (command.type === 'shape') return command.extent ?? shapeExtent(command.outline, command);
  if (command.type !== 'group') return inkOf(command);
  if (command.extent) return command.extent;
  const { commands, clip, transform } = command;
  const shown = clip ? intersection(extentOfAll(commands), coverOf(clip)) : extentOfAll(commands);
  return transform ? transformArea(transform, shown) : shown;
}

export function inkOfAll(commands: readonly DrawCommand[]): Rect {
  return around(commands, inkOf);
}

export function extentOfAll(commands: readonly DrawCommand[]): Rect {
  return around(commands, extentOf);
}

/** It makes no rectangle on the way, and passes over a command whose numbers are NaN. */
function around(commands: readonly DrawCommand[], areaOf: (command: DrawCommand) => Rect): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const command of commands) {
    const { x, y, width, height } = areaOf(command);
    if (!(width > 0 && height > 0)) continue;
    if (x < left) left = x;
    if (y < top) top = y;
    if (x + width > right) right = x + width;
    if (y + height > bottom) bottom = y + height;
  }
  return left < right && top < bottom ? { x: left, y: top, width: right - left, height: bottom - top } : EMPTY_RECT;
}
