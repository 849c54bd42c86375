import { intersection, isEmpty, type Point, type Rect, translate } from '../../../shared/geometry.ts';
import type { DrawCommand, TextCommand } from '../../paint/draw-command.ts';
import type { Layer } from '../../paint/draw-frame.ts';
import type { Picture } from '../../paint/picture.ts';
import type { Font } from '../../text/font.ts';
import type { TextSystem } from '../../text/text-system.ts';
import type { HexColor } from '../../theme/theme.ts';
import { parseColor, type Rgba } from './color.ts';

/** An area of one colour. */
export interface Fill {
  /** What its clips leave of it, in the window. */
  readonly shown: Rect;
  readonly color: Rgba;
  readonly shape: Rect;
  readonly radius: number;
}

/** A line of text, as the box around its glyphs. */
export interface Line extends Pick<Fill, 'shown' | 'color'> {
  readonly font: Font;
  /** The uid of the node that drew it. */
  readonly view: number;
  /** How many of the fills were painted before it. */
  readonly depth: number;
}

/** Where something is drawn: its origin and its clip, both in the window. */
interface Place extends Point {
  readonly clip: Rect;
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
  #layer(layer: Layer, box: Rect, outer: Rect): void {
    const clip = intersection(outer, box);
    const content = {
      x: box.x - (layer.viewport?.x ?? 0),
      y: box.y - (layer.viewport?.y ?? 0),
      clip,
      opacity: layer.opacity,
    };
    if (layer.backdrop) this.#fill(box, layer.clipRadius, layer.backdrop, content);
    for (const picture of layer.pictures) this.#picture(picture, content);
    for (const child of layer.children)
      this.#layer(child, translate(child.bounds, content.x, child.kind === 'sticky' ? box.y : content.y), clip);
  }

  #picture(picture: Picture, parent: Place): void {
    const opacity = parent.opacity * (picture.opacity ?? 1);
    if (opacity === 0) return;
    const place = { x: parent.x + picture.x, y: parent.y + picture.y, clip: parent.clip, opacity };
    for (const command of picture.commands) this.#command(command, place, picture.id);
    const inner = picture.clipRadius === undefined ? place : clipped(place, { ...picture.size, x: 0, y: 0 });
    for (const child of picture.children) this.#picture(child, inner);
  }

  #command(command: DrawCommand, place: Place, view: number): void {
    switch (command.type) {
      case 'rect':
        if (command.stroke) return;
        return this.#fill(translate(command, place.x, place.y), command.radius ?? 0, command.color, place);
      case 'text':
        return this.#line(command, place, view);
      case 'path':
        // Like an outline, it is too thin to be the ground of any text.
        return;
      case 'clip':
        return command.commands.forEach((each) => this.#command(each, clipped(place, command), view));
      default:
        return command satisfies never;
    }
  }

  #fill(shape: Rect, radius: number, color: HexColor, place: Place): void {
    const shown = intersection(shape, place.clip);
    if (!isEmpty(shown)) this.fills.push({ shown, shape, radius, color: seen(color, place) });
  }

  #line(command: TextCommand, place: Place, view: number): void {
    const { text, font, color, align = 'start' } = command;
    if (text.trim() === '') return;
    const width = this.#text.width(text, font);
    const x = place.x + command.x + (command.width - width) * ALIGN_SHARE[align];
    const y = place.y + command.y + (command.height - font.size) / 2;
    const shown = intersection({ x, y, width, height: font.size }, place.clip);
    if (!isEmpty(shown)) this.lines.push({ shown, font, view, color: seen(color, place), depth: this.fills.length });
  }
}

function seen(color: HexColor, { opacity }: Place): Rgba {
  const [red, green, blue, alpha] = parseColor(color);
  return [red, green, blue, alpha * opacity];
}

function clipped(place: Place, rect: Rect): Place {
  return { ...place, clip: intersection(place.clip, translate(rect, place.x, place.y)) };
}
