import { inflate, type Rect } from '../../shared/geometry.ts';
import type { Direction } from '../text/direction.ts';
import type { Font } from '../text/font.ts';
import type { HexColor } from '../theme/theme.ts';
import type { ImageCommand } from './paint-image.ts';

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

/** Something to draw, as plain data in logical pixels. */
export type DrawCommand = RectCommand | TextCommand | PathCommand | ClipCommand | ImageCommand;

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
    case 'path':
      return inflate(command, 1);
    case 'image':
    case 'clip':
      return command;
  }
}
