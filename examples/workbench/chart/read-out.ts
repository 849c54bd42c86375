import { clamp, FONTS, type OverlayFrame, type SceneItems } from 'casement';
import { colorOf, dot, plotOf, rowsOf } from './plot.ts';
import { formatValue } from './ticks.ts';
import type { Series } from './types.ts';

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });
const VALUE_FONT = { ...FONTS.heading, tabular: true };
const [PADDING, HEIGHT, GAP, MAX_TEXT_WIDTH] = [12, 76, 14, 260];

/** A card beside the point that the keyboard or the pointer is on. */
export function readOut(series: Series, frame: OverlayFrame): SceneItems {
  const key = (frame.hovered ?? frame.active)?.key;
  const index = series.points.findIndex((each) => each.key === key);
  const point = series.points[index];
  if (!point) return [];
  const { scale, bandOf } = plotOf(series, frame);
  const band = bandOf(index);
  const isCount = series.choice.measure === undefined;
  const [value, rows] = isCount
    ? [rowsOf(point), `${PERCENT.format(point.rows / series.rows)} of the rows`]
    : [formatValue(point.value), rowsOf(point)];
  const widths = [
    frame.textWidth(point.label, FONTS.caption) + 14,
    frame.textWidth(value, VALUE_FONT),
    frame.textWidth(rows, FONTS.caption),
  ];
  const maxWidth = Math.min(MAX_TEXT_WIDTH, Math.ceil(Math.max(...widths)) + 1);
  const width = maxWidth + 2 * PADDING;

  const isList = series.kind === 'text';
  const tip = scale(point.value ?? 0);
  const at = isList ? { x: tip, y: band.y + band.height / 2 } : { x: band.x + band.width / 2, y: tip };
  const clear = GAP + (isList ? 0 : Math.min(36, band.width / 2));
  const x = at.x + clear + width + 8 <= frame.width ? at.x + clear : at.x - clear - width;
  const y = clamp(at.y - HEIGHT / 2, 8, frame.height - HEIGHT - 12);
  const isLine = series.kind === 'date';
  const card = { type: 'rect', x: 0.5, y: 0.5, width, height: HEIGHT, radius: 9 } as const;
  return [
    isLine
      ? { type: 'rect', ...band, x: at.x, width: frame.hairline, crisp: true, fill: 'mark' }
      : { type: 'rect', ...band, radius: 4, crisp: true, fill: 'hover' },
    isLine && point.value !== undefined && dot(point, at.x, at.y, 6),
    {
      type: 'group',
      x: Math.round(Math.max(4, x)),
      y: Math.round(y),
      children: [
        { ...card, fill: 'raised', stroke: 'outline', shadow: { color: ['shadow', 0.7], blur: 14, y: 4 } },
        { type: 'circle', x: PADDING + 4, y: 18, radius: 4, fill: colorOf(point) },
        { type: 'text', x: PADDING + 14, y: 18, text: point.label, font: FONTS.caption, maxWidth: maxWidth - 14 },
        { type: 'text', x: PADDING, y: 39, text: value, font: VALUE_FONT, maxWidth },
        { type: 'text', x: PADDING, y: 59, text: rows, font: FONTS.caption, fill: 'muted', maxWidth },
      ],
    },
  ];
}
