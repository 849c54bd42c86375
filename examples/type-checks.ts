// Each mistake here must be a compile error. If one stops being so, the unused directive fails the type check.
import { button, column, defineProgram, type Environment, runScenes, text, textField, type View } from 'casement';
import { counter } from './counter/counter.ts';
import { app } from './workbench/app.ts';
import { programs } from './workbench/programs.ts';

type Msg = { type: 'add' } | { type: 'rename'; name: string };

export const union: View<Msg> = column({}, [
  text({}, 'Containers infer the union of their children’s messages.'),
  button({ label: 'Add', onPress: { type: 'add' } }),
  textField({ label: 'Name', value: '', onChange: (name) => ({ type: 'rename', name }) }),
]);

export const wrongMessage = defineProgram({
  init: () => [0],
  update: (count, _: Msg) => [count],
  // @ts-expect-error: `update` does not take this message
  view: () => column({}, [column({}, [button({ label: 'Remove', onPress: { type: 'remove' } })])]),
});

export function wrongCalls(env: Environment): void {
  // @ts-expect-error: there is no such scene
  env.windows.open('settings');
  // @ts-expect-error: the payload is missing
  env.windows.open(app.scenes.record);
  // @ts-expect-error: `number` is not a string
  env.windows.open(app.scenes.record, { number: '1', fields: [] });
  // @ts-expect-error: a page cannot name a path
  env.recentFiles.add('/home/a.csv');
  // @ts-expect-error: a scene has no program
  runScenes(app, { home: () => counter });
  // @ts-expect-error: the program takes another scene's payload
  runScenes(app, { ...programs, home: programs.record });
}
