import { type Color, FONTS, type Rect, type SceneFrame, type SceneItem } from 'casement';
import { countOf, formatNumber } from '../format.ts';
import { formatTick, formatValue, ticksAround } from './ticks.ts';
import type { Datum, Series } from './types.ts';

/** Where a series lies in its canvas. Named groups run down the page, and numbers and dates across it. */
interface Plot {
  readonly area: Rect;
  readonly ticks: readonly number[];
  /** The place of a value, along the axis of values. */
  scale(this: void, value: number): number;
  /** The strip that belongs to a point. */
  bandOf(this: void, index: number): Rect;
}

const AXIS = { font: { ...FONTS.caption, tabular: true }, fill: 'muted' } as const;
const MARGIN = { top: 12, right: 28, bottom: 32, left: 20 };
const LABEL_GAP = 10;
const MAX_ROW_HEIGHT = 44;

export const colorOf = ({ selected }: Datum): Color => (selected > 0 ? 'series3' : 'series1');

export function rowsOf({ rows, selected }: Datum): string {
  return countOf(rows, 'row') + (selected > 0 ? `, ${formatNumber(selected)} selected` : '');
}

export function plotOf({ kind, points, choice }: Series, { width, height, textWidth }: SceneFrame): Plot {
  const isList = kind === 'text';
  const values = points.map(({ value = 0 }) => value);
  const ticks = ticksAround(values, isList ? width / 120 : height / 64, choice.measure === undefined);
  const labels = isList ? points.map(({ tick }) => tick) : ticks.map(formatTick);
  const widest = Math.min(width / 4, Math.max(...labels.map((label) => textWidth(label, AXIS.font))));
  const x = Math.ceil(MARGIN.left + widest + LABEL_GAP);
  const room = Math.max(1, height - MARGIN.top - MARGIN.bottom);
  const area = {
    x,
    y: MARGIN.top,
    width: Math.max(1, width - x - MARGIN.right),
    height: isList ? Math.min(room, points.length * MAX_ROW_HEIGHT) : room,
  };
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const share = (value: number): number => (value - low) / (high - low);
  const band = (isList ? area.height : area.width) / points.length;
  return {
    area,
    ticks,
    scale: (value) => (isList ? x + share(value) * area.width : area.y + (1 - share(value)) * area.height),
    bandOf: (index) =>
      isList ? { ...area, y: area.y + index * band, height: band } : { ...area, x: x + index * band, width: band },
  };
}

export function sceneOf(series: Series, frame: SceneFrame): SceneItem[] {
  const plot = plotOf(series, frame);
  const isCount = series.choice.measure === undefined;
  return [
    ...valueAxis(series, plot, frame),
    ...groupAxis(series, plot, frame),
    ...(series.kind === 'date' ? line(series, plot) : bars(series, plot)),
    // The whole strip is the part, so that a short bar is as easy to point at as a long one.
    ...series.points.map((point, index): SceneItem => ({
      type: 'rect',
      ...plot.bandOf(index),
      key: point.key,
      label: `${point.label}: ${isCount ? '' : `${formatValue(point.value)}, `}${rowsOf(point)}`,
      selected: point.selected > 0,
    })),
  ];
}

function valueAxis({ kind }: Series, { area, ticks, scale }: Plot, { hairline }: SceneFrame): SceneItem[] {
  return ticks.flatMap((tick): SceneItem[] => {
    const rule = { type: 'rect', ...area, crisp: true, fill: tick === 0 ? 'outline' : 'rule' } as const;
    const label = { type: 'text', ...AXIS, text: formatTick(tick) } as const;
    return kind === 'text'
      ? [
          { ...rule, x: scale(tick), width: hairline },
          { ...label, x: scale(tick), y: area.y + area.height + 16, align: 'center' },
        ]
      : [
          { ...rule, y: scale(tick), height: hairline },
          { ...label, x: area.x - LABEL_GAP, y: scale(tick), align: 'end' },
        ];
  });
}

function groupAxis({ kind, points }: Series, { area, bandOf }: Plot, frame: SceneFrame): SceneItem[] {
  const widest = Math.max(...points.map(({ tick }) => frame.textWidth(tick, AXIS.font)));
  const needed = (widest + 24) / bandOf(0).width;
  const strides = kind === 'date' ? [1, 2, 3, 6, 12, 24, 36, 60] : [1, 2, 5, 10, 20];
  const stride = strides.find((each) => each >= needed) ?? points.length;
  return points.flatMap(({ tick, label }, index): SceneItem[] => {
    const band = bandOf(index);
    const text = { type: 'text', ...AXIS, text: tick } as const;
    if (kind === 'text') {
      const maxWidth = area.x - LABEL_GAP - MARGIN.left + 1;
      return [{ ...text, fill: 'text', x: area.x - LABEL_GAP, y: band.y + band.height / 2, align: 'end', maxWidth }];
    }
    // A range of numbers is marked where it starts.
    const x = kind === 'number' && label !== tick ? band.x : band.x + band.width / 2;
    const half = frame.textWidth(tick, AXIS.font) / 2;
    const isShown = index % stride === 0 && x >= half && x + half <= frame.width;
    return isShown ? [{ ...text, x, y: area.y + area.height + 16, align: 'center' }] : [];
  });
}

function bars({ kind, points }: Series, { scale, bandOf }: Plot): SceneItem[] {
  return points.flatMap((point, index): SceneItem[] => {
    if (!point.value) return [];
    const band = bandOf(index);
    const reach = scale(point.value) - scale(0);
    const length = Math.sign(reach) * Math.max(1, Math.abs(reach));
    const bar = { type: 'rect', crisp: true, radius: 3, fill: colorOf(point) } as const;
    if (kind === 'text') {
      const height = Math.round(band.height * 0.62);
      return [{ ...bar, x: scale(0), y: band.y + (band.height - height) / 2, width: length, height }];
    }
    const width = Math.round(Math.min(72, band.width * 0.8));
    return [{ ...bar, x: band.x + (band.width - width) / 2, y: scale(0), width, height: length }];
  });
}

function line({ points }: Series, { area, scale, bandOf }: Plot): SceneItem[] {
  const placed = points.flatMap((point, index) =>
    point.value === undefined ? [] : [{ point, x: bandOf(index).x + bandOf(index).width / 2, y: scale(point.value) }],
  );
  const [first, last] = [placed[0], placed.at(-1)];
  if (!first || !last) return [];
  const path = placed.flatMap(({ x, y }) => [x, y]);
  const zero = (scale(0) - area.y) / area.height;
  const stops = [
    [0, ['series1', 0.28]],
    [zero, ['series1', 0.02]],
    [1, ['series1', zero < 1 ? 0.28 : 0.02]],
  ] as const;
  const wash = { type: 'linear', from: { x: 0, y: area.y }, to: { x: 0, y: area.y + area.height }, stops } as const;
  const hasDots = placed.length === 1 || bandOf(0).width >= 14;
  return [
    { type: 'line', points: [first.x, scale(0), ...path, last.x, scale(0)], closed: true, fill: wash },
    { type: 'line', points: path, stroke: 'series1', strokeWidth: 2, join: 'round', cap: 'round' },
    ...placed
      .filter(({ point }) => hasDots || point.selected > 0)
      .map(({ point, x, y }) => dot(point, x, y, point.selected > 0 ? 5.5 : 3.5)),
  ];
}

export function dot(point: Datum, x: number, y: number, radius: number): SceneItem {
  return { type: 'circle', x, y, radius, fill: colorOf(point), stroke: 'background', strokeWidth: 1.5 };
}
