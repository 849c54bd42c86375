import {
  button,
  canvas,
  column,
  defineProgram,
  type Point,
  row,
  type SceneItem,
  sheet,
  slider,
  text,
  toolbar,
  type View,
} from 'casement';
import { Plus, Redo2, Undo2 } from 'lucide';

interface Circle extends Point {
  readonly diameter: number;
}

/** Circles are only ever added at the end, so an index names one for good. */
type Drawing = readonly Circle[];

interface Model {
  readonly past: readonly Drawing[];
  readonly drawing: Drawing;
  readonly future: readonly Drawing[];
  readonly selected?: number;
  /** The pointer is in the canvas, and so decides what is selected. */
  readonly isPointing?: boolean;
  /** While the dialog is open: the selected circle's diameter, which is not yet part of the history. */
  readonly draft?: number;
}

type Msg =
  | { type: 'point'; point: Point | undefined }
  | { type: 'reach' | 'choose'; key: string | undefined }
  | { type: 'click'; point: Point }
  | { type: 'resize'; diameter: number }
  | { type: 'add' | 'adjust' | 'done' | 'undo' | 'redo' };

const DIAMETER = 48;

/** Draws circles and adjusts their diameters, with undo and redo. */
export const circles = defineProgram<Model, Msg>({
  init: () => [{ past: [], drawing: [], future: [] }],
  update: (model, msg) => [changed(model, msg)],

  commands: ({ past, future, selected }) => [
    { id: 'undo', enabled: past.length > 0, message: { type: 'undo' } },
    { id: 'redo', enabled: future.length > 0, message: { type: 'redo' } },
    {
      id: 'adjust',
      label: 'Adjust Diameter…',
      menu: 'Edit',
      enabled: selected !== undefined,
      message: { type: 'adjust' },
    },
  ],

  view: (model) =>
    column({ role: 'main', grow: 1 }, [
      row(
        { padding: 's', paddingRight: 'l', gap: 'l', align: 'center', background: 'surface', borderBottom: 'border' },
        [
          toolbar({ label: 'Drawing' }, [
            button({
              id: 'undo',
              label: 'Undo',
              icon: Undo2,
              variant: 'ghost',
              disabled: model.past.length === 0,
              onPress: { type: 'undo' },
            }),
            button({
              id: 'redo',
              label: 'Redo',
              icon: Redo2,
              variant: 'ghost',
              disabled: model.future.length === 0,
              onPress: { type: 'redo' },
            }),
            button({ id: 'add', label: 'Add', icon: Plus, variant: 'ghost', onPress: { type: 'add' } }),
          ]),
          text(
            { grow: 1, color: 'muted', textAlign: 'end', lines: 1 },
            'Click to draw. Right-click a circle to adjust it.',
          ),
        ],
      ),
      drawingView(model),
      adjustView(model),
    ]),
});

function changed(model: Model, msg: Msg): Model {
  const { past, drawing, future, selected } = model;
  switch (msg.type) {
    case 'point':
      // The selection outlasts the pointer, which leaves for the menus.
      if (!msg.point || model.draft !== undefined) return { ...model, isPointing: false };
      return { ...model, isPointing: true, selected: circleAt(drawing, msg.point) };
    case 'reach':
      // A press reaches the circle in front, which need not be the nearest.
      return model.isPointing ? model : changed(model, { ...msg, type: 'choose' });
    case 'choose':
      return { ...model, selected: msg.key === undefined ? undefined : Number(msg.key) };
    case 'click': {
      const hit = circleAt(drawing, msg.point);
      return hit === undefined ? withCircle(model, msg.point) : { ...model, selected: hit };
    }
    case 'add':
      return withCircle(model, {
        x: 60 + (drawing.length % 6) * 64,
        y: 60 + (Math.floor(drawing.length / 6) % 4) * 64,
      });
    case 'adjust':
      return { ...model, draft: selected === undefined ? undefined : drawing[selected]?.diameter };
    case 'resize':
      return { ...model, draft: msg.diameter };
    case 'done': {
      const adjusted = shownIn(model);
      return adjusted === drawing ? { ...model, draft: undefined } : committed(model, adjusted);
    }
    case 'undo':
      return { past: past.slice(0, -1), drawing: past.at(-1) ?? drawing, future: [drawing, ...future] };
    case 'redo':
      return { past: [...past, drawing], drawing: future[0] ?? drawing, future: future.slice(1) };
  }
}

function committed({ past, drawing, selected }: Model, next: Drawing): Model {
  return { past: [...past, drawing], drawing: next, future: [], selected };
}

function withCircle(model: Model, { x, y }: Point): Model {
  return { ...committed(model, [...model.drawing, { x, y, diameter: DIAMETER }]), selected: model.drawing.length };
}

/** Of the circles around a point, the one whose centre is nearest. */
function circleAt(drawing: Drawing, point: Point): number | undefined {
  return drawing
    .map(({ x, y, diameter }, index) => ({ index, radius: diameter / 2, away: Math.hypot(x - point.x, y - point.y) }))
    .filter(({ away, radius }) => away < radius)
    .toSorted((a, b) => a.away - b.away)[0]?.index;
}

/** The drawing with the adjustment that is under way. */
function shownIn({ drawing, selected = -1, draft }: Model): Drawing {
  const circle = drawing[selected];
  if (!circle || draft === undefined || draft === circle.diameter) return drawing;
  return drawing.with(selected, { ...circle, diameter: draft });
}

function drawingView(model: Model): View<Msg> {
  const items = shownIn(model).map(({ x, y, diameter }, index): SceneItem => ({
    type: 'circle',
    key: String(index),
    label: `Circle at ${Math.round(x)}, ${Math.round(y)}`,
    description: `Diameter ${diameter}`,
    x,
    y,
    radius: diameter / 2,
    stroke: 'text',
    strokeWidth: 1.5,
    fill: index === model.selected ? ['mark', 0.45] : undefined,
    selected: index === model.selected,
    cursor: 'default',
  }));
  return canvas({
    id: 'drawing',
    label: 'Drawing',
    grow: 1,
    scene: ({ width, height }) => [
      { type: 'rect', key: 'paper', x: 0, y: 0, width, height, cursor: 'crosshair' },
      ...items,
    ],
    contextMenu: ['adjust'],
    onPointerMove: (point) => ({ type: 'point', point }),
    onActive: (key) => ({ type: 'reach', key }),
    onContextMenu: ({ key, point }) => (point ? { type: 'point', point } : { type: 'choose', key }),
    onPress: ({ x, y }) => ({ type: 'click', point: { x, y } }),
  });
}

/** A sheet, since a dialog in the middle of the window would cover the circle. */
function adjustView({ drawing, selected = -1, draft }: Model): View<Msg> | undefined {
  const circle = drawing[selected];
  if (!circle || draft === undefined) return undefined;
  const title = `Adjust diameter of circle at (${Math.round(circle.x)}, ${Math.round(circle.y)})`;
  return sheet({ id: 'adjust', title, side: 'bottom', size: 112, onDismiss: { type: 'done' } }, [
    row({ gap: 'm', align: 'center' }, [
      slider({
        id: 'diameter',
        label: 'Diameter',
        grow: 1,
        autofocus: true,
        min: 8,
        max: 300,
        value: draft,
        onChange: (diameter) => ({ type: 'resize', diameter }),
      }),
      text({ width: 52, color: 'muted', textAlign: 'end' }, `${draft} px`),
    ]),
  ]);
}
