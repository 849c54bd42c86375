import { clamp } from '../../shared/geometry.ts';
import { BoundedCache } from '../text/bounded-cache.ts';
import { leastScale, type Matrix } from './matrix.ts';
import { boundsOf, MAX_SYMBOL_LENGTH, type Outline } from './outline.ts';
import type { Canvas2D, PaintResources } from './painter.ts';
import { MITER_LIMIT, type Paint, type ShapeCommand } from './shape-command.ts';

const TURN = 2 * Math.PI;
const NO_DASH: readonly number[] = [];

const symbols = new BoundedCache<Path2D>(1024);
const paths = new WeakMap<Outline, Path2D>();

/** Draws a run of shapes under one transform, and sets only the styles that differ from the last shape's. */
export class ShapePainter {
  readonly #context: Canvas2D;
  readonly #resources: PaintResources;
  readonly #matrix: Matrix;
  #fill: Paint | undefined;
  #stroke: Paint | undefined;
  #strokeWidth: number | undefined;
  #dash = NO_DASH;
  #cap: CanvasLineCap | undefined;
  #join: CanvasLineJoin | undefined;
  #opacity = 1;

  /** The matrix leads from the shapes' coordinates to the canvas's pixels. */
  constructor(context: Canvas2D, matrix: Matrix, resources: PaintResources) {
    this.#context = context;
    this.#resources = resources;
    this.#matrix = matrix;
    context.save();
    context.setTransform(...matrix);
    context.miterLimit = MITER_LIMIT;
  }

  /** Leaves the context as it was found. */
  end(): void {
    this.#context.restore();
  }

  draw(shape: ShapeCommand): void {
    const context = this.#context;
    const { outline, fill, shadow, opacity = 1, strokeWidth = 1 } = shape;
    const stroke = strokeWidth > 0 ? shape.stroke : undefined;
    if (!fill && !stroke) return;
    if (opacity !== this.#opacity) context.globalAlpha = clamp((this.#opacity = opacity), 0, 1);
    const isMoved = enter(context, outline);
    if (fill && fill !== this.#fill) context.fillStyle = this.#styleOf((this.#fill = fill));
    if (stroke) this.#setStroke(stroke, strokeWidth, shape);
    if (shadow) this.#setShadow(shadow);

    if (outline.type === 'rect' && !outline.radius && !stroke) {
      context.fillRect(outline.x, outline.y, outline.width, outline.height);
    } else {
      const path = trace(context, outline, this.#resources);
      if (fill && path) context.fill(path, ruleOf(outline));
      else if (fill) context.fill(ruleOf(outline));
      if (fill && shadow) this.#setShadow(undefined);
      if (stroke && path) context.stroke(path);
      else if (stroke) context.stroke();
    }
    if (shadow) this.#setShadow(undefined);
    if (isMoved) context.setTransform(...this.#matrix);
  }

  #setStroke(stroke: Paint, width: number, { dash = NO_DASH, cap = 'butt', join = 'miter' }: ShapeCommand): void {
    const context = this.#context;
    if (stroke !== this.#stroke) context.strokeStyle = this.#styleOf((this.#stroke = stroke));
    if (width !== this.#strokeWidth) context.lineWidth = this.#strokeWidth = width;
    if (dash !== this.#dash) context.setLineDash([...(this.#dash = dash)]);
    if (cap !== this.#cap) context.lineCap = this.#cap = cap;
    if (join !== this.#join) context.lineJoin = this.#join = join;
  }

  /** A canvas's shadows ignore its transform. */
  #setShadow(shadow: ShapeCommand['shadow']): void {
    const context = this.#context;
    const [a, b, c, d] = this.#matrix;
    const { color = '#00000000', blur = 0, x = 0, y = 0 } = shadow ?? {};
    context.shadowColor = color;
    context.shadowBlur = Math.abs(blur) * leastScale(this.#matrix);
    context.shadowOffsetX = a * x + c * y;
    context.shadowOffsetY = b * x + d * y;
  }

  #styleOf(paint: Paint): string | CanvasGradient {
    if (typeof paint === 'string') return paint;
    const context = this.#context;
    const gradient =
      paint.type === 'linear'
        ? context.createLinearGradient(paint.from.x, paint.from.y, paint.to.x, paint.to.y)
        : context.createRadialGradient(
            paint.center.x,
            paint.center.y,
            0,
            paint.center.x,
            paint.center.y,
            Math.abs(paint.radius),
          );
    for (const [offset, color] of paint.stops) gradient.addColorStop(clamp(offset, 0, 1), color);
    return gradient;
  }
}

/** Narrows the context's clip to an outline that is drawn with a matrix. It changes the context's transform. */
export function clipTo(context: Canvas2D, outline: Outline, matrix: Matrix, resources: PaintResources): void {
  context.setTransform(...matrix);
  enter(context, outline);
  const path = trace(context, outline, resources);
  if (path) context.clip(path, ruleOf(outline));
  else context.clip(ruleOf(outline));
}

/** Moves to where a path's own numbers start from, and says whether that is a move. */
function enter(context: Canvas2D, { type, x = 0, y = 0 }: Outline): boolean {
  const isMoved = (type === 'path' || type === 'line') && (x !== 0 || y !== 0);
  if (isMoved) context.translate(x, y);
  return isMoved;
}

function ruleOf(outline: Outline): CanvasFillRule {
  return ((outline.type === 'path' || outline.type === 'line') && outline.fillRule) || 'nonzero';
}

/** Makes an outline the context's path, or else returns a path that has it. */
function trace(context: Canvas2D, outline: Outline, resources: PaintResources): Path2D | undefined {
  if (outline.type === 'path') {
    const { d } = outline;
    if (d.length <= MAX_SYMBOL_LENGTH) return symbols.get(d) ?? symbols.set(d, resources.path(d));
    const path = paths.get(outline) ?? resources.path(d);
    paths.set(outline, path);
    return path;
  }
  context.beginPath();
  if (outline.type === 'circle') {
    context.arc(outline.x, outline.y, Math.abs(outline.radius), 0, TURN);
  } else if (outline.type === 'ellipse') {
    context.ellipse(outline.x, outline.y, Math.abs(outline.radiusX), Math.abs(outline.radiusY), 0, 0, TURN);
  } else if (outline.type === 'rect') {
    const { x, y, width, height } = boundsOf(outline);
    context.roundRect(x, y, width, height, clamp(outline.radius ?? 0, 0, Math.min(width, height) / 2));
  } else {
    const { points, closed } = outline;
    context.moveTo(points[0] ?? 0, points[1] ?? 0);
    for (let index = 2; index < points.length; index += 2) context.lineTo(points[index] ?? 0, points[index + 1] ?? 0);
    if (closed) context.closePath();
  }
  return undefined;
}
