// Each mistake here must be a compile error. If one stops being so, the unused directive fails the type check.
import {
  button,
  column,
  defineProgram,
  defineWidget,
  type Environment,
  listBox,
  runScenes,
  text,
  textField,
  type View,
  watchChannel,
} from 'casement';
import { type ChannelContext, defineApp, defineChannel, defineStream, defineUtility } from 'casement/app';
import { runApp } from 'casement/main';
import * as z from 'zod/mini';
import { counter } from './counter/counter.ts';
import { rating } from './gallery/pages/drawing/rating.ts';
import { app } from './workbench/app.ts';
import { programs } from './workbench/programs.ts';

type Msg = { type: 'add' } | { type: 'rename'; name: string };

export const union: View<Msg> = column({}, [
  text({}, 'Containers infer the union of their children’s messages.'),
  button({ label: 'Add', onPress: { type: 'add' } }),
  textField({ label: 'Name', value: '', onChange: (name) => ({ type: 'rename', name }) }),
]);

const nameOf = ({ name }: { name: string }): string => name;

export const itemsGiveTheirType: View<Msg> = listBox({
  id: 'people',
  label: 'A function that needs less of an item does not narrow it for the others.',
  items: [{ id: 1, name: 'Max' }],
  itemText: nameOf,
  itemKey: ({ id }) => id,
  selection: { value: 1, onChange: () => ({ type: 'add' }) },
});

export const wrongMessage = defineProgram({
  init: () => [0],
  update: (count, _: Msg) => [count],
  // @ts-expect-error: `update` does not take this message
  view: () => column({}, [column({}, [button({ label: 'Remove', onPress: { type: 'remove' } })])]),
});

const nameTag = defineWidget<{ onRename(name: string): unknown; onAdd?: unknown; onClear?(): unknown }>({
  layout: () => ({}),
});

export const ownWidgets: View<Msg>[] = [
  nameTag({ id: 'tag', onRename: (name) => ({ type: 'rename', name }), onAdd: { type: 'add' } }),
  nameTag({ onRename: (name) => ({ type: 'rename', name }), onClear: () => ({ type: 'add' }) }),
  column({}, [nameTag({ onRename: (name) => ({ type: 'rename', name }), onClear: undefined })]),
  // @ts-expect-error: the second handler's message is not one of them
  nameTag({ onRename: (name) => ({ type: 'rename', name }), onAdd: { type: 'remove' } }),
  // @ts-expect-error: a handler is missing
  nameTag({ onAdd: { type: 'add' } }),
  // @ts-expect-error: the handler gets a string
  nameTag({ onRename: (name) => ({ type: 'rename', name: String(name * 2) }) }),
  rating({ label: 'Stars', value: 1, onChange: () => ({ type: 'add' }) }),
  // @ts-expect-error: a widget of the app's own has the messages of its handlers
  rating({ label: 'Stars', value: 1, onChange: () => ({ type: 'remove' }) }),
  // @ts-expect-error: there is no such prop
  rating({ label: 'Stars', value: 1, stars: 7, onChange: () => ({ type: 'add' }) }),
];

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

const channels = {
  length: defineChannel({ input: z.string(), output: z.number() }),
  ticks: defineStream({ input: z.number(), item: z.number() }),
};
const served = defineApp({ scenes: { home: { title: 'Home', channels: ['length'] } }, primary: 'home', channels });
const utility = defineUtility(() => ({
  length: (word: string) => word.length,
  ticks: (from: number, { emit }: ChannelContext<number>) => emit(from),
  words: (_: number, { emit }: ChannelContext<string>) => emit('one'),
}));

export function wrongChannels(env: Environment): void {
  const ticks = utility.handler('ticks');
  runApp(served, { channels: { length: (word) => word.length, ticks: (from, { emit }) => emit(from) } });
  runApp(served, { channels: { length: utility.handler('length'), ticks } });
  // @ts-expect-error: the channels have no handlers
  runApp(served);
  // @ts-expect-error: one channel has no handler
  runApp(served, { channels: { ticks } });
  // @ts-expect-error: the answer is not a number
  runApp(served, { channels: { length: (word) => word, ticks } });
  // @ts-expect-error: the input is not a number
  runApp(served, { channels: { length: (count: number) => count, ticks } });
  // @ts-expect-error: the item is not a number
  runApp(served, { channels: { length: () => 0, ticks: (_, { emit }) => emit('one') } });
  // @ts-expect-error: the utility's items are not numbers
  runApp(served, { channels: { length: () => 0, ticks: utility.handler('words') } });
  // @ts-expect-error: the app has no such channel
  defineApp({ scenes: { home: { title: 'Home', channels: ['width'] } }, primary: 'home', channels });
  // @ts-expect-error: the input is not a string
  env.channels.call(served.channels.length, 1);
  // @ts-expect-error: a request is not a stream
  watchChannel(served.channels.length, 'word', () => undefined);
}
