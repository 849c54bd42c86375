import type { Point } from '../../../shared/geometry.ts';
import type { Paint } from '../../paint/shape-command.ts';
import { mixChannels, parseColor, type Rgba } from '../../theme/color.ts';

/** The colour that a paint has at a point. */
export function paintAt(paint: Paint, { x, y }: Point): Rgba {
  if (typeof paint === 'string') return parseColor(paint);
  let offset: number;
  if (paint.type === 'linear') {
    const [dx, dy] = [paint.to.x - paint.from.x, paint.to.y - paint.from.y];
    offset = ((x - paint.from.x) * dx + (y - paint.from.y) * dy) / (dx * dx + dy * dy);
  } else {
    offset = Math.hypot(x - paint.center.x, y - paint.center.y) / paint.radius;
  }
  const [before, after] = [paint.stops.findLast(([at]) => at <= offset), paint.stops.find(([at]) => at > offset)];
  if (!before || !after) return parseColor((before ?? after)?.[1] ?? '#00000000');
  return mixChannels(parseColor(before[1]), parseColor(after[1]), (offset - before[0]) / (after[0] - before[0]));
}

/** One colour painted over an opaque one, in sRGB as a canvas does it. */
export function paintedOver(below: Rgba, above: Rgba): Rgba {
  const mix = (index: 0 | 1 | 2): number => above[index] * above[3] + below[index] * (1 - above[3]);
  return [mix(0), mix(1), mix(2), 1];
}

/** WCAG's ratio of two opaque colours, from 1 to 21. */
export function contrastRatio(a: Rgba, b: Rgba): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance([red, green, blue]: Rgba): number {
  const linear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
