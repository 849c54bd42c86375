import { overlaps, type Rect, type Size, translate } from '../../shared/geometry.ts';
import { directionOf } from '../text/direction.ts';
import { emojiParts, hasAmbiguousEmoji } from '../text/emoji.ts';
import { baselineIn } from '../text/font.ts';
import { withTabularFigures } from '../text/tabular-figures.ts';
import type { TextSystem } from '../text/text-system.ts';
import { type DrawCommand, inkOf, type PathCommand, type RectCommand, type TextCommand } from './draw-command.ts';
import type { Layer } from './draw-frame.ts';
import type { Picture } from './picture.ts';
import { withSurface } from './surfaces.ts';
import { toDevice, toPixel } from './tile-grid.ts';

/** The part of Canvas 2D that the painter uses, which the browser and `@napi-rs/canvas` both have. */
export type Canvas2D = CanvasState &
  CanvasCompositing &
  CanvasDrawImage &
  CanvasTransform &
  CanvasRect &
  CanvasPath &
  CanvasDrawPath &
  CanvasText &
  CanvasTextDrawingStyles &
  CanvasPathDrawingStyles &
  CanvasFillStrokeStyles &
  CanvasShadowStyles & { lang?: string };

/** What painting needs besides a context. */
export interface PaintResources {
  readonly text: TextSystem;
  path(d: string): Path2D;
  create(opaque: boolean): { canvas: { width: number; height: number }; context: Canvas2D };
}

const TEXT_ALIGN = { start: 'left', center: 'center', end: 'right' } as const;
const ALIGN_SHARE = { start: 0, center: 0.5, end: 1 };
/** Marks can pile up past any line, and so past the area that is repainted when the text goes. */
const STACKED_MARKS = /\p{M}{2}/u;

/** Redraws `area` of a layer on the canvas of the tile at `tile`. Both are in the layer's device pixels. */
export function paintTile(
  context: Canvas2D,
  layer: Layer,
  tile: Rect,
  area: Rect,
  scale: number,
  resources: PaintResources,
): void {
  const local = translate(area, -tile.x, -tile.y);
  const painter = new Painter(context, tile, local, scale, resources);
  context.save();
  if (area.width < tile.width || area.height < tile.height) painter.clip(local, 0);
  if (layer.backdrop) {
    context.fillStyle = layer.backdrop;
    context.fillRect(local.x, local.y, local.width, local.height);
  } else {
    context.clearRect(local.x, local.y, local.width, local.height);
  }
  // Subtracting the tile's position here, in doubles, keeps drawing exact millions of pixels down.
  painter.pictures(layer.pictures, -tile.x / scale, -tile.y / scale);
  context.restore();
}

/** Draws in device pixels with no transform, so that every straight edge is crisp. */
class Painter {
  readonly #context: Canvas2D;
  readonly #scale: number;
  readonly #resources: PaintResources;
  /** The canvas's size, and the area being redrawn, in device pixels. */
  readonly #size: Size;
  readonly #redrawn: Rect;
  /** The area being redrawn, in logical pixels. */
  readonly #area: Rect;
  // Setting a context property parses a string, so the last values are remembered.
  #color: string | undefined;
  #font: string | undefined;
  #align: CanvasTextAlign | undefined;

  constructor(context: Canvas2D, size: Size, area: Rect, scale: number, resources: PaintResources) {
    context.textRendering = 'geometricPrecision';
    if (resources.text.language !== undefined) context.lang = resources.text.language;
    this.#size = size;
    this.#redrawn = area;
    this.#context = context;
    this.#scale = scale;
    this.#resources = resources;
    this.#area = { x: area.x / scale, y: area.y / scale, width: area.width / scale, height: area.height / scale };
  }

  pictures(pictures: readonly Picture[], parentX: number, parentY: number): void {
    for (const picture of pictures) {
      const x = parentX + picture.x;
      const y = parentY + picture.y;
      if (!overlaps(translate(picture.ink, x, y), this.#area)) continue;
      if (picture.opacity === undefined) this.#picture(picture, x, y);
      else this.#faded(picture.opacity, (painter) => painter.#picture(picture, x, y));
    }
  }

  #picture(picture: Picture, x: number, y: number): void {
    this.#commands(picture.commands, x, y);
    if (picture.clipRadius === undefined) this.pictures(picture.children, x, y);
    else this.#clipped({ ...picture.size, x, y }, picture.clipRadius, () => this.pictures(picture.children, x, y));
  }

  /** Draws aside and blends the result, so that the parts of what fades do not show through each other. */
  #faded(opacity: number, draw: (painter: Painter) => void): void {
    if (opacity <= 0) return;
    const { x, y, width, height } = this.#redrawn;
    withSurface(this.#resources, this.#size, false, ({ canvas, context }) => {
      context.clearRect(x, y, width, height);
      draw(new Painter(context, this.#size, this.#redrawn, this.#scale, this.#resources));
      this.#context.globalAlpha = opacity;
      this.#context.drawImage(canvas, x, y, width, height, x, y, width, height);
      this.#context.globalAlpha = 1;
    });
  }

  clip({ x, y, width, height }: Rect, radius: number): void {
    this.#context.beginPath();
    if (radius > 0) this.#context.roundRect(x, y, width, height, radius);
    else this.#context.rect(x, y, width, height);
    this.#context.clip();
  }

  #clipped(rect: Rect, radius: number, draw: () => void): void {
    this.#context.save();
    this.clip(toDevice(rect, this.#scale), radius * this.#scale);
    draw();
    this.#context.restore();
    this.#color = this.#font = this.#align = undefined;
  }

  #commands(commands: readonly DrawCommand[], x: number, y: number): void {
    const area = translate(this.#area, -x, -y);
    for (const command of commands) if (overlaps(inkOf(command), area)) this.#command(command, x, y);
  }

  #command(command: DrawCommand, x: number, y: number): void {
    switch (command.type) {
      case 'rect':
        return this.#rect(command, toDevice(translate(command, x, y), this.#scale));
      case 'text':
        if (!STACKED_MARKS.test(command.text)) return this.#text(command, x, y);
        return this.#clipped(translate(inkOf(command), x, y), 0, () => this.#text(command, x, y));
      case 'path':
        return this.#path(command, toDevice(translate(command, x, y), this.#scale));
      case 'clip':
        return this.#clipped(translate(command, x, y), 0, () => this.#commands(command.commands, x, y));
    }
  }

  #rect({ color, radius = 0, stroke, shadow }: RectCommand, { x, y, width, height }: Rect): void {
    const context = this.#context;
    const scale = this.#scale;
    if (width <= 0 || height <= 0) return;
    this.#fill(color);
    if (radius === 0 && !stroke && !shadow) return context.fillRect(x, y, width, height);

    context.beginPath();
    context.roundRect(x, y, width, height, radius * scale);
    const inset = Math.max(1, toPixel((stroke ?? 0) * scale));
    if (stroke && Math.min(width, height) > 2 * inset) {
      context.roundRect(
        x + inset,
        y + inset,
        width - 2 * inset,
        height - 2 * inset,
        Math.max(0, radius * scale - inset),
      );
    }
    if (!shadow) return context.fill(stroke ? 'evenodd' : 'nonzero');
    context.save();
    context.shadowColor = shadow.color;
    context.shadowBlur = shadow.blur * scale;
    context.shadowOffsetY = toPixel(shadow.offsetY * scale);
    context.fill();
    context.restore();
  }

  #text(command: TextCommand, x: number, y: number): void {
    if (!hasAmbiguousEmoji(command.text)) return this.#glyphs(command, x, y, false);
    const { text, font, width, align = 'start', direction = directionOf(text) } = command;
    const system = this.#resources.text;
    let pen = x + (width - system.width(text, font)) * ALIGN_SHARE[align];
    for (const part of emojiParts(text, direction)) {
      const own = { text: part.text, align: 'start', direction: part.level % 2 ? 'rtl' : 'ltr' } as const;
      this.#glyphs({ ...command, ...own }, pen, y, part.isEmoji);
      pen += system.partWidth(part, font);
    }
  }

  #glyphs(command: TextCommand, x: number, y: number, isEmoji: boolean): void {
    const { font, align = 'start', direction = directionOf(command.text) } = command;
    const css = this.#resources.text.deviceFont(font, isEmoji);
    if (css !== this.#font) this.#context.font = this.#font = css;
    if (TEXT_ALIGN[align] !== this.#align) this.#context.textAlign = this.#align = TEXT_ALIGN[align];
    this.#fill(command.color);
    if (direction === 'rtl') this.#context.direction = 'rtl';
    this.#context.fillText(
      font.tabular && !isEmoji ? withTabularFigures(command.text) : command.text,
      toPixel((x + command.x + command.width * ALIGN_SHARE[align]) * this.#scale),
      toPixel((y + command.y + baselineIn(command.height, font)) * this.#scale),
    );
    if (direction === 'rtl') this.#context.direction = 'ltr';
  }

  #path({ d, viewBox, color, stroke, flipped }: PathCommand, { x, y, width, height }: Rect): void {
    const context = this.#context;
    context.save();
    context.transform((flipped ? -width : width) / viewBox, 0, 0, height / viewBox, flipped ? x + width : x, y);
    context.strokeStyle = color;
    context.lineWidth = stroke;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.stroke(this.#resources.path(d));
    context.restore();
  }

  #fill(color: string): void {
    if (color !== this.#color) this.#context.fillStyle = this.#color = color;
  }
}
