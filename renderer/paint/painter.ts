import { inflate, intersection, isEmpty, overlaps, type Rect, type Size, translate } from '../../shared/geometry.ts';
import { directionOf } from '../text/direction.ts';
import { emojiParts, hasAmbiguousEmoji } from '../text/emoji.ts';
import { baselineIn } from '../text/font.ts';
import { withTabularFigures } from '../text/tabular-figures.ts';
import type { TextSystem } from '../text/text-system.ts';
import {
  type DrawCommand,
  extentOf,
  extentOfAll,
  inkOf,
  type PathCommand,
  type RectCommand,
  type TextCommand,
} from './draw-command.ts';
import { commandsNear } from './extent-index.ts';
import { IDENTITY, invert, isTranslation, leastScale, type Matrix, multiply, transformRect } from './matrix.ts';
import { type Bitmap, paintImage } from './paint-image.ts';
import type { Picture } from './picture.ts';
import type { GroupCommand, ShapeCommand } from './shape-command.ts';
import { clipTo, ShapePainter } from './shape-painter.ts';
import { retainedSurface, withSurface } from './surfaces.ts';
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
  bitmap(id: number): Bitmap | undefined;
  create(opaque: boolean): { canvas: { width: number; height: number }; context: Canvas2D };
  prepare?(canvas: Size): void;
}

const TEXT_ALIGN = { start: 'left', center: 'center', end: 'right' } as const;
const ALIGN_SHARE = { start: 0, center: 0.5, end: 1 };
/** Marks can pile up past any line, and so past the area that is repainted when the text goes. */
const STACKED_MARKS = /\p{M}{2}/u;

/** In device pixels. A larger group is drawn each time. */
const MAX_RETAINED_SIDE = 4096;

/** Draws in device pixels, with no transform but a group's, so that every straight edge is crisp. */
export class Painter {
  readonly #context: Canvas2D;
  readonly #scale: number;
  readonly #resources: PaintResources;
  /** The canvas's size, and the area being redrawn, in device pixels. */
  readonly #size: Size;
  readonly #redrawn: Rect;
  /** The area being redrawn, in the logical pixels of the group being drawn. */
  #area: Rect;
  /** The context's transform. */
  #matrix = IDENTITY;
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
      else this.#faded(picture.opacity, translate(picture.ink, x, y), (painter) => painter.#picture(picture, x, y));
    }
  }

  #picture(picture: Picture, x: number, y: number): void {
    this.#commands(picture.commands, x, y);
    if (picture.clipRadius === undefined) this.pictures(picture.children, x, y);
    else this.#clipped({ ...picture.size, x, y }, picture.clipRadius, () => this.pictures(picture.children, x, y));
  }

  /** Draws aside and blends the result, so that the parts of what fades do not show through each other. */
  #faded(opacity: number, ink: Rect, draw: (painter: Painter) => void): void {
    const area = intersection(this.#redrawn, this.#pixelsAround(this.#matrix, ink));
    if (opacity <= 0 || isEmpty(area)) return;
    const { x, y, width, height } = area;
    withSurface(this.#resources, this.#size, false, ({ canvas, context }) => {
      context.clearRect(x, y, width, height);
      const painter = new Painter(context, this.#size, area, this.#scale, this.#resources);
      painter.#transformed(this.#matrix, () => draw(painter));
      this.#transformed(IDENTITY, () => {
        this.#context.globalAlpha = opacity;
        // Skia rounds differently when it blends a part of an image, so the whole is drawn through a clip.
        this.clip(area, 0);
        this.#context.drawImage(canvas, 0, 0);
      });
    });
  }

  #group(group: GroupCommand, x: number, y: number): void {
    const { opacity = 1, transform = IDENTITY, clip, commands } = group;
    if (opacity < 1) {
      const ink = translate(extentOf(group), x, y);
      return this.#faded(opacity, ink, (painter) => painter.#group({ ...group, opacity: 1 }, x, y));
    }
    const [a, b, c, d, e, f] = transform;
    const own: Matrix = [a, b, c, d, (x + e) * this.#scale, (y + f) * this.#scale];
    const matrix = multiply(this.#matrix, own);
    // What is only moved stays on device pixels.
    const isMoved = isTranslation(transform);
    this.#transformed(isMoved ? this.#matrix : matrix, () => {
      if (clip) {
        clipTo(this.#context, clip, this.#fromLogical(matrix), this.#resources);
        this.#context.setTransform(...this.#matrix);
      }
      if (group.retained && this.#retained(commands, matrix)) return;
      this.#commands(commands, isMoved ? x + e : 0, isMoved ? y + f : 0);
    });
  }

  /** Copies the kept pixels of some commands, unless they would be too many to keep. */
  #retained(commands: readonly DrawCommand[], [a, b, c, d, e, f]: Matrix): boolean {
    const resources = this.#resources;
    const box = this.#pixelsAround([a, b, c, d, 0, 0], extentOfAll(commands));
    if (Math.max(box.width, box.height) > MAX_RETAINED_SIDE) return false;
    const inputs = [a, b, c, d, this.#scale, resources.text.version];
    const { canvas } = retainedSurface(resources, commands, box, inputs, ({ context }) => {
      const painter = new Painter(context, box, { ...box, x: 0, y: 0 }, this.#scale, resources);
      const transform = [a, b, c, d, -box.x / this.#scale, -box.y / this.#scale] as const;
      painter.#group({ type: 'group', commands, transform }, 0, 0);
    });
    this.#transformed(IDENTITY, () => this.#context.drawImage(canvas, toPixel(e) + box.x, toPixel(f) + box.y));
    return true;
  }

  /** Draws with another transform, and then puts the context back as it was. */
  #transformed(matrix: Matrix, draw: () => void): void {
    const inverse = invert(this.#fromLogical(matrix));
    if (!inverse) return;
    const outer = [this.#matrix, this.#area] as const;
    this.#matrix = matrix;
    this.#area = transformRect(inverse, inflate(this.#redrawn, 1));
    this.#context.save();
    this.#context.setTransform(...matrix);
    draw();
    this.#context.restore();
    [this.#matrix, this.#area] = outer;
    this.#color = this.#font = this.#align = undefined;
  }

  #fromLogical(matrix: Matrix, x = 0, y = 0): Matrix {
    const scale = this.#scale;
    return multiply(matrix, [scale, 0, 0, scale, x * scale, y * scale]);
  }

  #pixelsAround(matrix: Matrix, rect: Rect): Rect {
    return inflate(toDevice(transformRect(this.#fromLogical(matrix), rect), 1), 2);
  }

  /** On whole pixels, unless a transform would carry it off them again. */
  #toDevice(rect: Rect): Rect {
    return this.#matrix === IDENTITY ? toDevice(rect, this.#scale) : transformRect(this.#fromLogical(IDENTITY), rect);
  }

  #toPixel(length: number): number {
    return this.#matrix === IDENTITY ? toPixel(length * this.#scale) : length * this.#scale;
  }

  clip({ x, y, width, height }: Rect, radius: number): void {
    this.#context.beginPath();
    if (radius > 0) this.#context.roundRect(x, y, width, height, radius);
    else this.#context.rect(x, y, width, height);
    this.#context.clip();
  }

  #clipped(rect: Rect, radius: number, draw: () => void): void {
    this.#context.save();
    this.clip(this.#toDevice(rect), radius * this.#scale);
    draw();
    this.#context.restore();
    this.#color = this.#font = this.#align = undefined;
  }

  #commands(commands: readonly DrawCommand[], x: number, y: number): void {
    const area = translate(this.#area, -x, -y);
    // Smoothing may carry a shape a pixel past its extent. Within a group, the area allows for that already.
    const near = this.#matrix === IDENTITY ? inflate(area, 1) : area;
    let shapes: ShapePainter | undefined;
    for (const command of commandsNear(commands, near)) {
      if (!overlaps(extentOf(command), command.type === 'shape' || command.type === 'group' ? near : area)) continue;
      if (command.type === 'shape') {
        shapes ??= new ShapePainter(this.#context, this.#fromLogical(this.#matrix, x, y), this.#resources);
        shapes.draw(command);
        this.#color = undefined;
      } else {
        shapes?.end();
        shapes = undefined;
        this.#command(command, x, y);
      }
    }
    shapes?.end();
  }

  #command(command: Exclude<DrawCommand, ShapeCommand>, x: number, y: number): void {
    switch (command.type) {
      case 'group':
        return this.#group(command, x, y);
      case 'rect':
        return this.#rect(command, this.#toDevice(translate(command, x, y)));
      case 'text':
        if (!STACKED_MARKS.test(command.text)) return this.#text(command, x, y);
        return this.#clipped(translate(inkOf(command), x, y), 0, () => this.#text(command, x, y));
      case 'path':
        return this.#path(command, this.#toDevice(translate(command, x, y)));
      case 'image':
        return paintImage(
          this.#context,
          command,
          this.#resources.bitmap(command.bitmap),
          this.#toDevice(translate(command, x, y)),
          this.#scale,
        );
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
    const rule = stroke ? 'evenodd' : 'nonzero';
    if (!shadow) return context.fill(rule);
    context.save();
    context.shadowColor = shadow.color;
    // A canvas's shadows ignore its transform.
    context.shadowBlur = shadow.blur * scale * leastScale(this.#matrix);
    context.shadowOffsetX = toPixel(shadow.offsetY * scale) * this.#matrix[2];
    context.shadowOffsetY = toPixel(shadow.offsetY * scale) * this.#matrix[3];
    context.fill(rule);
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
      this.#toPixel(x + command.x + command.width * ALIGN_SHARE[align]),
      this.#toPixel(y + command.y + baselineIn(command.height, font)),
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
