import { canvas, column, FONTS, type SceneItem, type SceneItems, text, type View } from 'casement';
import { definePage, section, sections } from '../../page.ts';

const STAR = 'M0-34 10-12 34-10 16 6 21 30 0 18-21 30-16 6-34-10-10-12Z';
const WAVE = 'M-48 16C-32 16-30-20-14-20S4 8 18 8 34-26 48-26';
const SQUARE = { type: 'rect', x: -28, y: -28, width: 56, height: 56, radius: 12 } as const;

const PAINT: Readonly<Record<string, SceneItems>> = {
  Fills: [
    { type: 'circle', x: -26, y: 0, radius: 22, fill: 'series1' },
    { type: 'path', d: 'M6 21 28-21 50 21Z', fill: 'series2' },
  ],
  Strokes: [
    { type: 'ellipse', x: 0, y: 0, radiusX: 46, radiusY: 30, stroke: 'mark', strokeWidth: 1.5, dash: [5, 4] },
    { type: 'line', points: [-16, 1, -5, 12, 17, -12], stroke: 'series2', strokeWidth: 6, cap: 'round', join: 'round' },
  ],
  'Linear gradient': [
    {
      type: 'path',
      d: `${WAVE}V34H-48Z`,
      fill: {
        type: 'linear',
        from: { x: 0, y: -26 },
        to: { x: 0, y: 34 },
        stops: [
          [0, ['series1', 0.45]],
          [1, ['series1', 0]],
        ],
      },
    },
    { type: 'path', d: WAVE, stroke: 'series1', strokeWidth: 2, cap: 'round' },
  ],
  'Radial gradient': [
    {
      type: 'circle',
      x: 0,
      y: 0,
      radius: 32,
      fill: {
        type: 'radial',
        center: { x: -12, y: -14 },
        radius: 52,
        stops: [
          [0, '#ffc27a'],
          [1, '#c2357f'],
        ],
      },
    },
  ],
};

const COMPOSITION: Readonly<Record<string, SceneItems>> = {
  Clip: [
    {
      type: 'group',
      clip: { type: 'path', d: STAR },
      children: (['series1', 'series5', 'series2', 'series3', 'series4'] as const).map((fill, index): SceneItem => ({
        type: 'rect',
        x: -40,
        y: -36 + index * 14,
        width: 80,
        height: 14,
        fill,
      })),
    },
  ],
  Transform: [
    { ...SQUARE, stroke: 'mark', dash: [3, 3] },
    {
      type: 'group',
      rotation: -18,
      scale: 0.9,
      children: [
        { ...SQUARE, fill: 'accent' },
        { type: 'text', x: 0, y: 0, text: 'Aa', font: FONTS.title, fill: 'onAccent', align: 'center' },
      ],
    },
  ],
  Shadow: [{ ...SQUARE, fill: 'raised', stroke: 'outline', shadow: { color: 'shadow', blur: 16, y: 6 } }],
  'Group opacity': [
    { type: 'rect', x: -50, y: -4, width: 100, height: 8, radius: 4, fill: 'mark' },
    {
      type: 'group',
      opacity: 0.7,
      children: [
        { type: 'circle', x: -13, y: 0, radius: 24, fill: 'series1' },
        { type: 'circle', x: 13, y: 0, radius: 24, fill: 'series4' },
      ],
    },
  ],
};

function samples(scenes: Readonly<Record<string, SceneItems>>): View[] {
  return Object.entries(scenes).map(([label, children]) =>
    column({ gap: 's' }, [
      canvas({
        label,
        width: 136,
        height: 112,
        background: 'surface',
        border: 'border',
        radius: 'panel',
        scene: [{ type: 'group', x: 68, y: 56, children }],
      }),
      text({ font: FONTS.caption, color: 'muted' }, label),
    ]),
  );
}

export const shapesPage = definePage({
  id: 'shapes',
  title: 'Shapes',
  summary: 'A canvas draws a scene of plain data, in the colours of the theme.',
  initial: {},
  view: () => sections([section('Paint', samples(PAINT)), section('Composition', samples(COMPOSITION))]),
});
