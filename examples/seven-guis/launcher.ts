import { column, defineProgram, FONTS, icon, type IconShape, pressable, row, scroll, text, type View } from 'casement';
import { ChevronRight, Circle, Contact, Plane, Plus, Sheet, Thermometer, Timer } from 'lucide';
import { app } from './app.ts';

interface Task {
  readonly scene: Exclude<keyof typeof app.scenes, 'launcher'>;
  readonly label: string;
  readonly description: string;
  readonly shape: IconShape;
}

const TASKS: readonly Task[] = [
  { scene: 'counter', label: 'Counter', description: 'A model, a message and a view', shape: Plus },
  {
    scene: 'temperature',
    label: 'Temperature Converter',
    description: 'Data that flows both ways',
    shape: Thermometer,
  },
  { scene: 'flights', label: 'Flight Booker', description: 'Constraints between controls', shape: Plane },
  { scene: 'timer', label: 'Timer', description: 'Time and input at once', shape: Timer },
  { scene: 'crud', label: 'CRUD', description: 'A filtered list and a form', shape: Contact },
  { scene: 'circles', label: 'Circle Drawer', description: 'Drawing, a dialog and undo', shape: Circle },
  { scene: 'cells', label: 'Cells', description: 'Formulas and change propagation', shape: Sheet },
];

/** Opens each task's window. */
export const launcher = defineProgram<undefined, Task['scene']>({
  init: () => [undefined],
  update: (model, scene, env) => [model, env.windows.open(app.scenes[scene])],
  view: () =>
    column({ role: 'main', grow: 1 }, [
      scroll({ grow: 1, background: 'background', content: { padding: 'l', gap: 'xs' } }, [
        column({ padding: 's', paddingBottom: 'm', gap: 'xs' }, [
          text({ role: 'heading', font: FONTS.title }, '7GUIs'),
          text({ color: 'muted' }, 'Seven tasks that try out a toolkit.'),
        ]),
        ...TASKS.map(taskView),
      ]),
    ]),
});

function taskView({ scene, label, description, shape }: Task): View<Task['scene']> {
  return pressable(
    {
      id: `open.${scene}`,
      label,
      description,
      onPress: scene,
      padding: 's',
      gap: 'm',
      align: 'center',
      radius: 'panel',
    },
    [
      row({ padding: 10, radius: 'panel', background: 'accentSoft' }, [icon({ size: 20, color: 'accentText' }, shape)]),
      column({ grow: 1 }, [text({ font: FONTS.label }, label), text({ color: 'muted' }, description)]),
      icon({ color: 'muted' }, ChevronRight),
    ],
  );
}
