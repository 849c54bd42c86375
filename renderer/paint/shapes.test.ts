import { createCanvas, Path2D } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { column, defineWidget, FONTS } from '../index.ts';
import { inkOfAll } from './draw-command.ts';
import { distanceTo } from './outline.ts';
import { flattenPath } from './path-data.ts';

const drawing = defineWidget({ layout: () => ({ width: 200, height: 200 }), paint: ({ commands }) => commands });
const draw = async (commands, dir?) =>
  (await show({}, () => column({ dir }, [drawing({ commands })]), { width: 200, height: 200 })).ui;
const shape = (outline, style = { fill: '#000000' }) => ({ type: 'shape', outline, ...style });
const group = (props, ...commands) => ({ type: 'group', commands, ...props });
const square = { type: 'rect', x: 0, y: 0, width: 20, height: 20 };
const TURNED = [0, 2, -2, 0, 120, 60];

const PATHS = [
  'M10 10h80v80H10zM30 30v40h40V30z',
  'm10,50 20-40 20,40zl30 40 40-10',
  'M10 80C40-40 65 10 95 80S20 140 20 60',
  'M10 50Q30-20 50 50T90 50t-40 40',
  'M20 50A30 20 30 1 0 70 60Z',
  'M20 50a5 5 0 0160 0',
  'M50 10A40 40 0 1 1 10 50L50 50',
  'M1e1 1e1L.9e2.1e2 50 90',
];

test.each(PATHS)('the inside of %s is where Skia finds it', (d) => {
  const [context, path] = [createCanvas(1, 1).getContext('2d'), new Path2D(d)];
  const points = Array.from({ length: 1156 }, (_, n) => ({ x: (n % 34) * 3 + 0.31, y: Math.floor(n / 34) * 3 + 0.17 }));
  const clear = points.filter((point) => Math.abs(distanceTo({ type: 'path', d }, point)) > 0.2);
  const inside = clear.filter((point) => distanceTo({ type: 'path', d }, point) < 0);
  expect(inside.length).toBeGreaterThan(50);
  expect(inside).toEqual(clear.filter(({ x, y }) => context.isPointInPath(path, x, y)));
});

test.each([
  ['L1 1', '"M" at character 1'],
  ['M0 0L1', 'a number at character 7'],
  ['M0 0L1 NaN', 'a number at character 7'],
  ['M0 0z 4', 'a command at character 6'],
  ['M0 0X', 'a command at character 5'],
])('the path %s is refused', (d, message) => expect(() => flattenPath(d)).toThrow(message));

const shadow = { color: '#000000', blur: 8, x: 12, y: -6 };

test.each([
  [
    'a mitred spike',
    shape({ type: 'line', points: [60, 140, 100, 60, 130, 140] }, { stroke: '#000000', strokeWidth: 14 }),
  ],
  ['a curve', shape({ type: 'path', d: PATHS[2], x: 40, y: 50 })],
  ['a hairline', shape({ type: 'line', points: [20, 50, 90, 50] }, { stroke: '#000000', strokeWidth: 0.2 })],
  ['a shadow', shape({ type: 'circle', x: 90, y: 90, radius: 20 }, { fill: '#000000', shadow })],
  ['a turned shadow', group({ transform: TURNED }, shape(square, { fill: '#000000', shadow }))],
  ['a kept group', group({ transform: [1, 0.4, 0, 1, 50.5, 50.5], retained: true }, shape(square))],
  [
    'turned text',
    group({ transform: TURNED }, { ...square, type: 'text', text: 'Wy', font: FONTS.body, color: '#000000' }),
  ],
])('%s stays within its ink', async (_, command) => {
  // The dots stretch the picture, so that nothing is culled.
  const dots = [0, 199].map((at) => ({ type: 'rect', x: at, y: at, width: 1, height: 1, color: '#ffffff' }));
  const pixels = (await draw([command, ...dots])).pixels();
  const { x, y, width, height } = inkOfAll([command]);
  const inked = Array.from({ length: 40_000 }, (__, n) => [n % 200, Math.floor(n / 200)]).filter(
    ([px, py]) => pixels.data[(py * 200 + px) * 4] !== 255,
  );
  expect(inked.length).toBeGreaterThan(20);
  expect(inked.filter(([px, py]) => px + 1 < x || py + 1 < y || px > x + width || py > y + height)).toEqual([]);
});

test('a shadow turns and scales with its shape', async () => {
  const cast = shape(square, { fill: '#000000', shadow: { color: '#ff0000', blur: 0, x: 30 } });
  const pixels = (await draw([group({ transform: TURNED }, cast)])).pixels();
  expect([80, 110, 122, 158, 162].map((y) => colorAt(pixels, 100, y))).toEqual([
    '#000000',
    '#ffffff',
    '#ff0000',
    '#ff0000',
    '#ffffff',
  ]);
});

test('a group clips to a path, and a right-to-left layout mirrors it', async () => {
  const commands = [
    group({ clip: { type: 'path', d: 'M0 0H20L0 20Z' }, transform: [2, 0, 0, 2, 10, 0] }, shape(square)),
  ];
  const [plain, mirrored] = [(await draw(commands)).pixels(), (await draw(commands, 'rtl')).pixels()];
  expect([colorAt(plain, 15, 25), colorAt(plain, 45, 25)]).toEqual(['#000000', '#ffffff']);
  expect([colorAt(mirrored, 185, 25), colorAt(mirrored, 155, 25)]).toEqual(['#000000', '#ffffff']);
});

test('the audit reads the ground of text from shapes and gradients, through transforms', async () => {
  const stops = [
    [0, '#000000'],
    [0.4, '#000000'],
    [0.5, '#ffffff'],
  ];
  const fill = { type: 'linear', from: { x: 0, y: 0 }, to: { x: 0, y: 20 }, stops };
  const ground = group({ transform: [10, 0, 0, 10, 0, 0] }, shape(square, { fill }));
  const label = (y) => ({ ...square, type: 'text', y, text: 'Hi', font: FONTS.body, color: '#ffffff' });
  expect(await (await draw([ground, label(20)])).audit()).toEqual([]);
  expect(await (await draw([ground, label(150)])).audit()).toMatchObject([{ rule: 'low-contrast' }]);
});
