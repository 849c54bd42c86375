import Konva from 'konva';
import { WINDOW } from '../workloads/setup.ts';
import { dotsOf, MARKED, type Mode, MODES, RADIUS, SHAPE_COUNT, STEPS } from '../workloads/shapes-content.ts';
import { titleOf, xAfter, yAfter } from '../workloads/shapes-content.ts';

document.body.style.cssText = 'margin: 0; overflow: hidden';
const container = document.body.appendChild(document.createElement('div'));
const stage = new Konva.Stage({ container, ...WINDOW });
const layer = new Konva.Layer();
// As Konva's performance tips advise: a layer for what is dragged, and no work for strokes or shadows.
const dragLayer = new Konva.Layer();
const plain = { radius: RADIUS, perfectDrawEnabled: false, shadowForStrokeEnabled: false, draggable: true };
const shapes = dotsOf(SHAPE_COUNT).map((dot, index) => ({
  dot,
  circle: new Konva.Circle({ ...plain, x: dot.x, y: dot.y, fill: dot.fill, name: String(index) }),
}));
for (const { circle } of shapes) layer.add(circle);
stage.add(layer, dragLayer);

let mode: Mode = 'still';
let steps = 0;
let pressed: string | undefined;
const retitle = (): string => (document.title = titleOf(steps, pressed));

const animation = new Konva.Animation(() => {
  steps++;
  for (const { dot, circle } of shapes) circle.x(xAfter(dot, steps)).y(yAfter(dot, steps));
  if (steps % STEPS !== 0) return;
  animation.stop();
  layer.batchDraw();
  mode = 'still';
  retitle();
}, layer);

addEventListener('keydown', (event) => {
  mode = Object.entries(MODES).find(([key]) => key === event.key)?.[1] ?? mode;
  if (mode === 'moving') animation.start();
});
stage.on('mouseover', ({ target }) => {
  if (mode === 'marking' && target instanceof Konva.Circle) target.fill(MARKED);
});
stage.on('click', ({ target }) => {
  pressed = target.name();
  retitle();
});
stage.on('dragstart', ({ target }) => void target.moveTo(dragLayer));
stage.on('dragend', ({ target }) => void target.moveTo(layer));
retitle();
