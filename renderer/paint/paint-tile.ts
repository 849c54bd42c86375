import { type Rect, translate } from '../../shared/geometry.ts';
import type { Layer } from './draw-frame.ts';
import { type Canvas2D, Painter, type PaintResources } from './painter.ts';
import { withSurface } from './surfaces.ts';

/** The part of a tile to redraw, in the layer's device pixels. */
export interface Redraw {
  readonly area: Rect;
  /** Its edge may cut through shapes, which a clip would smooth differently. So it is drawn aside, with none, and copied. */
  readonly cutsShapes?: boolean;
}

/** Redraws part of a layer on the canvas of the tile at `tile`, which is in the layer's device pixels. */
export function paintTile(
  context: Canvas2D,
  layer: Layer,
  tile: Rect,
  { area, cutsShapes }: Redraw,
  scale: number,
  resources: PaintResources,
): void {
  const local = translate(area, -tile.x, -tile.y);
  const { x, y, width, height } = local;
  const isPart = width < tile.width || height < tile.height;
  const draw = (on: Canvas2D, clips: boolean): void => {
    const painter = new Painter(on, tile, local, scale, resources);
    on.save();
    if (clips) painter.clip(local, 0);
    if (layer.backdrop) {
      on.fillStyle = layer.backdrop;
      on.fillRect(x, y, width, height);
    } else {
      on.clearRect(x, y, width, height);
    }
    // Subtracting the tile's position here, in doubles, keeps drawing exact millions of pixels down.
    painter.pictures(layer.pictures, -tile.x / scale, -tile.y / scale);
    on.restore();
  };
  if (!isPart || !cutsShapes) return draw(context, isPart);
  withSurface(resources, tile, layer.backdrop !== undefined, (aside) => {
    draw(aside.context, false);
    context.clearRect(x, y, width, height);
    context.drawImage(aside.canvas, x, y, width, height, x, y, width, height);
  });
}
