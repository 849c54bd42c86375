import { inflate, intersection, overlaps, type Rect, sameRect, translate, union } from '../../shared/geometry.ts';
import { type DrawCommand, inkOf } from './draw-command.ts';
import type { Redraw } from './paint-tile.ts';
import type { Picture } from './picture.ts';
import { toDevice } from './tile-grid.ts';

/**
 * Grows a damaged area of a tile until its edge cuts through no curved shape. Skia smooths a clipped curve differently
 * from a whole one, so an icon beside a change would shimmer. Both rectangles are in device pixels.
 */
export function includeWholeCurves(pictures: readonly Picture[], damaged: Rect, tile: Rect, scale: number): Redraw {
  let area = damaged;
  let cutsShapes = false;
  const inDevice = (ink: Rect, x: number, y: number): Rect => inflate(toDevice(translate(ink, x, y), scale), 1);
  const include = (ink: Rect): void => {
    if (overlaps(ink, area)) area = union(area, intersection(ink, tile));
  };
  const visitCommands = (commands: readonly DrawCommand[], x: number, y: number): void => {
    for (const command of commands) {
      if (command.type === 'clip') visitCommands(command.commands, x, y);
      // A scene's shapes overlap each other, so the area would grow to hold them all.
      else if (command.type === 'shape' || command.type === 'group')
        cutsShapes ||= overlaps(inDevice(inkOf(command), x, y), area);
      else if (command.type === 'path' || (command.type !== 'text' && command.radius))
        include(inDevice(inkOf(command), x, y));
    }
  };
  const visit = (siblings: readonly Picture[], parentX: number, parentY: number): void => {
    for (const picture of siblings) {
      const [x, y] = [parentX + picture.x, parentY + picture.y];
      const ink = inDevice(picture.ink, x, y);
      if (!overlaps(ink, area)) continue;
      if (picture.clipRadius) include(ink);
      visitCommands(picture.commands, x, y);
      visit(picture.children, x, y);
    }
  };
  for (;;) {
    const before = area;
    visit(pictures, 0, 0);
    if (cutsShapes) return { area: damaged, cutsShapes };
    if (sameRect(area, before)) return { area };
  }
}
