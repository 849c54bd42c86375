import {
  column,
  defineProgram,
  onNotificationClick,
  onTrayEvent,
  perform,
  runScenes,
  scroll,
  scrollTo,
  subscription,
  text,
} from 'casement';
import { app } from './app.ts';

const heard = [];
const hear = (event) => void heard.push(event);
const band = (background, children = []) => column({ height: 150, shrink: 0, background }, children);

/** Gives a test `run((env, app) => task)`, which resolves with the task's result, and the events so far as `heard`. */
function calls(emit) {
  const run = (task) => new Promise((resolve) => emit({ task, resolve }));
  Object.assign(globalThis, { run, heard });
  return () => {};
}

const program = (listens) =>
  defineProgram({
    init: () => [0, scrollTo('bands', { y: 150 })],
    update: (model, { task, resolve }, env) => [
      model,
      ...(task ? [perform(task(env, app), (result) => (resolve(result), {}))] : []),
    ],
    view: () =>
      scroll({ id: 'bands', label: 'Bands', grow: 1 }, [
        band('#00ff00'),
        band('#ff0000', [text({}, 'Drawn on canvas')]),
        band('#0000ff'),
        band('#00ff00'),
      ]),
    subscriptions: () => [
      subscription('calls', calls, (call) => call),
      ...(listens ? [onNotificationClick(hear), onTrayEvent(hear)] : []),
    ],
  });

runScenes(app, { desk: () => program(true), plain: () => program(false) });
