import { clamp, contains, intersection, isEmpty, type Point, type Rect } from '../../../shared/geometry.ts';
import type { DrawCommand, TextCommand } from '../../paint/draw-command.ts';
import { type Layer, offsetOfLayer } from '../../paint/draw-frame.ts';
import {
  IDENTITY,
  invert,
  type Matrix,
  multiply,
  transformPoint,
  transformRect,
  translation,
} from '../../paint/matrix.ts';
import { boundsOf, coverOf, distanceTo, type Outline } from '../../paint/outline.ts';
import type { Picture } from '../../paint/picture.ts';
import type { Paint } from '../../paint/shape-command.ts';
import type { Font } from '../../text/font.ts';
import type { TextSystem } from '../../text/text-system.ts';
import { parseColor, type Rgba } from '../../theme/color.ts';
import { paintAt } from './color.ts';

/** A painted area. */
export interface Fill {
  /** The box around what its clips leave of it, in the window. */
  readonly shown: Rect;
  /** Nothing, for a point that it does not cover. */
  colorAt(point: Point): Rgba | undefined;
}

/** A line of text, as the box around its glyphs. */
export interface Line extends Pick<Fill, 'shown'> {
  readonly color: Rgba;
  readonly font: Font;
  /** The uid of the node that drew it. */
  readonly view: number;
  /** How many of the fills were painted before it. */
  readonly depth: number;
}

/** Where something is drawn: the way from its coordinates to the window's, and its clip there. */
interface Place {
  readonly matrix: Matrix;
  readonly clip: Rect;
  /** The outlines that groups clip it to, each with its own way to the window. */
  readonly masks: readonly (readonly [Outline, Matrix])[];
  readonly opacity: number;
}

const ALIGN_SHARE = { start: 0, center: 0.5, end: 1 };

/** The fills and the text that show in a frame, back to front. */
export class Painted {
  readonly fills: Fill[] = [];
  readonly lines: Line[] = [];
  readonly #text: TextSystem;

  constructor(root: Layer, text: TextSystem) {
    this.#text = text;
    this.#layer(root, root.bounds, root.bounds);
  }

  /** `box` is the layer's place in the window. */
  #layer(layer: Layer, box: Rect, outer: Rect, parent?: Layer): void {
    const clip = intersection(outer, box);
    const [x, y] = [box.x - (layer.viewport?.x ?? 0), box.y - (layer.viewport?.y ?? 0)];
    const window = { matrix: IDENTITY, clip, masks: [], opacity: layer.opacity };
    if (layer.backdrop) this.#fill({ ...box, type: 'rect', radius: layer.clipRadius }, layer.backdrop, window);
    for (const picture of layer.pictures) this.#picture(picture, within(window, translation(x, y)));
    for (const child of layer.children) {
      const at = offsetOfLayer(child, layer, parent?.viewport);
      this.#layer(child, { ...child.bounds, x: box.x + at.x, y: box.y + at.y }, clip, layer);
    }
  }

  #picture(picture: Picture, parent: Place): void {
    const place = within(parent, translation(picture.x, picture.y), picture.opacity);
    for (const command of picture.commands) this.#command(command, place, picture.id);
    const inner = picture.clipRadius === undefined ? place : clipped(place, { ...picture.size, x: 0, y: 0 });
    for (const child of picture.children) this.#picture(child, inner);
  }

  #command(command: DrawCommand, place: Place, view: number): void {
    if (place.opacity === 0) return;
    switch (command.type) {
      case 'rect':
        if (command.stroke) return;
        return this.#fill(command, command.color, place);
      case 'text':
        return this.#line(command, place, view);
      case 'image':
      case 'path':
        // Like an outline, it is too thin to be the ground of any text.
        return;
      case 'shape':
        return command.fill && this.#fill(command.outline, command.fill, within(place, IDENTITY, command.opacity));
      case 'group': {
        const { clip, transform, opacity } = command;
        const own = within(place, transform, opacity);
        const inner: Place = clip ? { ...clipped(own, coverOf(clip)), masks: [...own.masks, [clip, own.matrix]] } : own;
        return command.commands.forEach((each) => this.#command(each, inner, view));
      }
      case 'clip':
        return command.commands.forEach((each) => this.#command(each, clipped(place, command), view));
      default:
        return command satisfies never;
    }
  }

  #fill(outline: Outline, paint: Paint, { matrix, clip, masks, opacity }: Place): void {
    const shown = intersection(transformRect(matrix, boundsOf(outline)), clip);
    if (isEmpty(shown)) return;
    const colorAt = (point: Point): Rgba | undefined => {
      const local = (from: Matrix): Point => transformPoint(invert(from) ?? IDENTITY, point);
      const isIn = [[outline, matrix] as const, ...masks].every(([each, from]) => distanceTo(each, local(from)) <= 0);
      if (!isIn || !contains(shown, point)) return undefined;
      const isMoved = outline.type === 'path' || outline.type === 'line';
      const own = isMoved ? multiply(matrix, translation(outline.x ?? 0, outline.y ?? 0)) : matrix;
      return faded(paintAt(paint, local(own)), opacity);
    };
    this.fills.push({ shown, colorAt });
  }

  #line(command: TextCommand, { matrix, clip, opacity }: Place, view: number): void {
    const { text, font, align = 'start' } = command;
    if (text.trim() === '') return;
    const width = this.#text.width(text, font);
    const x = command.x + (command.width - width) * ALIGN_SHARE[align];
    const y = command.y + (command.height - font.size) / 2;
    const shown = intersection(transformRect(matrix, { x, y, width, height: font.size }), clip);
    const color = faded(parseColor(command.color), opacity);
    if (!isEmpty(shown)) this.lines.push({ shown, font, view, color, depth: this.fills.length });
  }
}

function within(place: Place, transform: Matrix | undefined, opacity = 1): Place {
  return { ...place, matrix: multiply(place.matrix, transform), opacity: place.opacity * clamp(opacity, 0, 1) };
}

function faded([red, green, blue, alpha]: Rgba, opacity: number): Rgba {
  return [red, green, blue, alpha * opacity];
}

function clipped(place: Place, rect: Rect): Place {
  return { ...place, clip: intersection(place.clip, transformRect(place.matrix, rect)) };
}
