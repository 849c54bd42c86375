import { canvas, type CanvasDrag, clamp, type Color, FONTS, type Point, type SceneItem, scroll, text } from 'casement';
import { definePage, section, sections } from '../../page.ts';

interface Step extends Point {
  readonly key: string;
  readonly title: string;
  readonly detail: string;
  readonly color: Color;
  readonly next: readonly string[];
}

interface Model {
  readonly steps: readonly Step[];
  readonly selected?: string;
}

const CARD = { type: 'rect', x: 0, y: 0, width: 136, height: 56, radius: 9 } as const;
const [WIDTH, HEIGHT] = [588, 320];

const STEPS: readonly Step[] = [
  { key: 'orders', title: 'Orders', detail: '25,000 rows', color: 'series1', x: 24, y: 56, next: ['join'] },
  { key: 'people', title: 'Customers', detail: '3,140 rows', color: 'series5', x: 24, y: 208, next: ['join'] },
  { key: 'join', title: 'Join', detail: 'On customer', color: 'series3', x: 226, y: 132, next: ['chart', 'export'] },
  { key: 'chart', title: 'Chart', detail: 'Sales by month', color: 'series2', x: 428, y: 56, next: [] },
  { key: 'export', title: 'Export', detail: 'report.csv', color: 'series4', x: 428, y: 208, next: [] },
];

/** It never changes, so it is a layer, and a card that moves over it redraws none of its dots. */
const GRID: SceneItem = {
  type: 'group',
  layer: true,
  children: Array.from({ length: 36 * 19 }, (_, n) => ({
    type: 'circle',
    x: 14 + (n % 36) * 16,
    y: 16 + Math.floor(n / 36) * 16,
    radius: 1,
    fill: 'outline',
  })),
};

function card({ key, title, detail, color, x, y }: Step, selected: boolean): SceneItem {
  const shadow = { color: ['shadow', 0.5], blur: 8, y: 2 } as const;
  return {
    type: 'group',
    key,
    x,
    y,
    label: title,
    description: detail,
    selected,
    draggable: true,
    children: [
      { ...CARD, fill: 'raised', stroke: selected ? 'focus' : 'outline', strokeWidth: selected ? 2 : 1, shadow },
      { type: 'circle', x: 18, y: 19, radius: 4, fill: color },
      { type: 'text', x: 30, y: 19, text: title, font: FONTS.label },
      { type: 'text', x: 30, y: 38, text: detail, font: FONTS.caption, fill: 'muted' },
    ],
  };
}

function wire(from: Step, to: Step): SceneItem {
  const [x1, y1, x2, y2] = [from.x + CARD.width, from.y + CARD.height / 2, to.x, to.y + CARD.height / 2];
  const d = `M${x1} ${y1}C${x1 + 44} ${y1} ${x2 - 44} ${y2} ${x2} ${y2}`;
  return { type: 'path', d, stroke: 'mark', strokeWidth: 1.5 };
}

function inBounds(step: Step): Step {
  return { ...step, x: clamp(step.x, 0, WIDTH - CARD.width), y: clamp(step.y, 0, HEIGHT - CARD.height) };
}

/** Until the drag ends, a step may be past an edge. So it stays with the pointer, and a cancel takes it right back. */
function moved(step: Step, { key, phase, dx, dy }: CanvasDrag): Step {
  if (step.key !== key) return step;
  const next = { ...step, x: step.x + dx, y: step.y + dy };
  return phase === 'end' ? inBounds(next) : next;
}

function sceneOf(steps: readonly Step[], selected: string | undefined): SceneItem[] {
  return [
    GRID,
    ...steps.flatMap((from) => steps.filter(({ key }) => from.next.includes(key)).map((to) => wire(from, to))),
    ...steps.map((step) => card(step, step.key === selected)),
  ];
}

export const diagramPage = definePage<Model>({
  id: 'diagram',
  title: 'Diagram',
  summary: 'The parts of a canvas can be pressed, dragged, focused and read aloud.',
  initial: { steps: STEPS, selected: 'join' },
  view: ({ steps, selected }) =>
    sections([
      section(
        'Pipeline',
        [
          scroll({ axis: 'horizontal', height: HEIGHT }, [
            canvas({
              id: 'diagram.canvas',
              label: 'Pipeline',
              width: WIDTH,
              height: HEIGHT,
              background: 'surface',
              border: 'border',
              radius: 'panel',
              scene: sceneOf(steps.map(inBounds), selected),
              onPress: ({ key }) => ({ selected: key }),
              onDrag: (drag) => ({ selected: drag.key, steps: steps.map((step) => moved(step, drag)) }),
            }),
          ]),
          text(
            { font: FONTS.caption, color: 'muted' },
            'Drag a step, or reach it with the arrow keys and move it with Shift held.',
          ),
        ],
        { stacked: true },
      ),
    ]),
});
