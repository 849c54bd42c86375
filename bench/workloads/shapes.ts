import { canvas, defineProgram, type SceneShape, subscription } from '../../renderer/index.ts';
import { type Dot, dotsOf, MARKED, type Mode, MODES, RADIUS, SHAPE_COUNT, STEPS } from './shapes-content.ts';
import { titleOf, xAfter, yAfter } from './shapes-content.ts';

type Circle = Extract<SceneShape, { type: 'circle' }>;

interface Model {
  readonly mode: Mode;
  readonly steps: number;
  readonly scene: readonly Circle[];
  readonly pressed?: string;
}

type Msg =
  | { readonly type: 'mode'; readonly mode: Mode }
  | { readonly type: 'step' }
  | { readonly type: 'hover' | 'press'; readonly key: string | undefined }
  | { readonly type: 'drag'; readonly key: string; readonly dx: number; readonly dy: number };

const DOTS = dotsOf(SHAPE_COUNT).map((dot, index) => ({ dot, key: String(index) }));

function circleOf(dot: Dot, key: string, steps: number): Circle {
  const [x, y] = [xAfter(dot, steps), yAfter(dot, steps)];
  return { type: 'circle', key, x, y, radius: RADIUS, fill: dot.fill, draggable: true };
}

const sceneAfter = (steps: number): Circle[] => DOTS.map(({ dot, key }) => circleOf(dot, key, steps));

function changed(model: Model, key: string | undefined, change: (circle: Circle) => Circle): Model {
  const circle = model.scene[Number(key)];
  return circle ? { ...model, scene: model.scene.with(Number(key), change(circle)) } : model;
}

function update(model: Model, message: Msg): Model {
  switch (message.type) {
    case 'mode':
      return { ...model, mode: message.mode };
    case 'step': {
      const steps = model.steps + 1;
      return { ...model, steps, scene: sceneAfter(steps), mode: steps % STEPS ? 'moving' : 'still' };
    }
    case 'hover':
      return model.mode === 'marking' ? changed(model, message.key, (circle) => ({ ...circle, fill: MARKED })) : model;
    case 'press':
      return { ...model, pressed: message.key };
    case 'drag':
      return changed(model, message.key, (circle) => ({
        ...circle,
        x: circle.x + message.dx,
        y: circle.y + message.dy,
      }));
  }
}

/** It asks for its next frame after the runtime has, so that each step is drawn before the next is taken. */
function eachFrame(emit: (time: number) => void): () => void {
  let isRunning = true;
  const tick = (time: number): void => {
    if (!isRunning) return;
    emit(time);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  return () => (isRunning = false);
}

export const shapesProgram = defineProgram({
  init: (): [Model] => [{ mode: 'still', steps: 0, scene: sceneAfter(0) }],
  update: (model, message: Msg) => [update(model, message)],
  subscriptions: ({ mode }) => (mode === 'moving' ? [subscription('frames', eachFrame, () => ({ type: 'step' }))] : []),
  commands: () =>
    Object.entries(MODES).map(([key, mode]) => ({
      id: mode,
      label: mode,
      shortcut: `Control+${key.toUpperCase()}`,
      message: { type: 'mode', mode } as const,
    })),
  title: ({ steps, pressed }) => titleOf(steps, pressed),
  view: ({ scene }) =>
    canvas<Msg>({
      id: 'shapes',
      label: 'Shapes',
      grow: 1,
      scene,
      onHover: (key) => ({ type: 'hover', key }),
      onPress: ({ key }) => ({ type: 'press', key }),
      onDrag: ({ key, dx, dy }) => ({ type: 'drag', key, dx, dy }),
    }),
});
