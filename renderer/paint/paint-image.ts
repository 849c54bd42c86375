import type { Rect, Size } from '../../shared/geometry.ts';
import type { ImageCommand } from './draw-command.ts';

export type Bitmap = CanvasImageSource & Size;

const WHOLE: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** `area` is in device pixels. */
export function paintImage(
  context: CanvasState & CanvasPath & CanvasDrawPath & CanvasDrawImage,
  { crop = WHOLE, radius = 0 }: ImageCommand,
  bitmap: Bitmap | undefined,
  area: Rect,
  scale: number,
): void {
  if (!bitmap) return;
  const { width, height } = bitmap;
  context.save();
  context.beginPath();
  context.roundRect(area.x, area.y, area.width, area.height, radius * scale);
  if (radius > 0) context.clip();
  const [x, y] = [crop.x * width, crop.y * height];
  context.drawImage(bitmap, x, y, crop.width * width, crop.height * height, area.x, area.y, area.width, area.height);
  context.restore();
}
