import {
  button,
  column,
  defineProgram,
  dialog,
  keyed,
  runScenes,
  scroll,
  semantic,
  subscription,
  table,
  text,
  textField,
  viewOf,
} from 'casement';
import { app } from './app.ts';

/** Has the semantics that it is given, and reports each action that it lists. It ignores keys. */
const control = {
  layout: () => ({ height: 24 }),
  behavior: () => ({ focusable: true }),
  semantics: ({ spec }) => spec,
  event({ onAction }, event, cx) {
    if (event.type === 'action' && event.action.type !== 'focus') cx.send(onAction(event.action));
    return event.type === 'action';
  },
};

const range = (length) => Array.from({ length }, (_, index) => index + 1);
const COLUMNS = [
  { id: 'name', title: 'Name', width: 200, cell: (row) => `Item ${row}` },
  { id: 'size', title: 'Size', width: 200, cell: (row) => `${row * 10} kB` },
];

/** The model's `parts` says which of these the window shows, and in what order. */
const PARTS = {
  start: () => button({ label: 'Start', autofocus: true, onPress: { isAsking: true } }),
  key: () => button({ label: 'Revoke sk-abcdefghijklmnopqrstuvwx', onPress: {} }),
  name: ({ name }) =>
    column({}, [
      semantic({ labels: ['name'] }, text({}, 'Full name')),
      textField({ id: 'name', label: 'Name', value: name, onChange: (next) => ({ name: next }) }),
      semantic({ describes: ['name', 'confirm'] }, text({}, 'As on your passport')),
    ]),
  password: ({ password }) =>
    textField({ label: 'Password', password: true, value: password, onChange: (next) => ({ password: next }) }),
  failing({ password }) {
    throw new Error(`${password} was refused`);
  },
  status: ({ status }) => status !== undefined && text({ role: 'status' }, status),
  alert: ({ alert }) => alert !== undefined && text({ role: 'alert' }, alert),
  note: ({ note }) =>
    note !== undefined && semantic({ live: 'polite' }, column({}, [text({}, 'Note:'), text({}, note)])),
  log: ({ log }) =>
    semantic(
      { role: 'log', label: 'Events' },
      scroll(
        { height: 40 },
        log.map((line) => text({ key: line }, line)),
      ),
    ),
  volume: ({ volume }) =>
    viewOf(control, {
      spec: {
        role: 'slider',
        label: 'Volume',
        range: { min: 0, max: 10, now: volume },
        actions: ['increment', 'decrement', 'set-value'],
      },
      onAction: ({ type, value }) => ({ volume: value ?? volume + (type === 'increment' ? 1 : -1) }),
    }),
  details: ({ isExpanded }) =>
    viewOf(control, {
      spec: { role: 'button', text: 'Details', expanded: isExpanded, actions: ['expand', 'collapse'] },
      onAction: ({ type }) => ({ isExpanded: type === 'expand' }),
    }),
  option: ({ isChosen }) =>
    column({ role: 'listbox', label: 'Page' }, [
      viewOf(control, {
        spec: { role: 'option', text: 'General', selected: isChosen, actions: ['select'] },
        onAction: () => ({ isChosen: true }),
      }),
    ]),
  list: ({ items }) =>
    column(
      {},
      items.map((item) =>
        button({ key: item, label: `Remove ${item}`, onPress: { items: items.filter((other) => other !== item) } }),
      ),
    ),
  far: () => scroll({ height: 60 }, [column({ height: 600 }, []), button({ label: 'Far away', onPress: {} })]),
  table: ({ rows, selected }) =>
    table({
      id: 'files',
      label: 'Files',
      height: 200,
      columns: COLUMNS,
      rows,
      rowKey: String,
      selection: { value: selected, onChange: (next) => ({ selected: next }) },
      contextMenu: ['delete'],
      onActivate: (index) => ({ opened: index }),
    }),
};

function listen(emit) {
  Object.assign(globalThis, { set: emit });
  return () => {};
}

const initial = { name: '', password: '', log: [], volume: 5, isExpanded: false, isChosen: false };

const program = defineProgram({
  init: () => [{ ...initial, parts: ['start'], items: ['fig', 'pear', 'plum'], rows: range(500) }],
  update: (model, changes) => [{ ...model, ...changes }],
  subscriptions: () => [subscription('set', listen, (changes) => changes)],
  commands: ({ rows, selected }) => [
    { id: 'delete', label: 'Delete', shortcut: 'Delete', message: { rows: rows.toSpliced(selected ?? 0, 1) } },
  ],
  view(model) {
    Object.assign(globalThis, { model });
    const close = { isAsking: false };
    return column({ role: 'main', padding: 16, gap: 8 }, [
      ...model.parts.map((part) => {
        const view = PARTS[part](model);
        return view && keyed(part, view);
      }),
      model.isAsking &&
        dialog(
          {
            id: 'ask',
            title: 'Send the form?',
            description: 'It cannot be recalled.',
            onDismiss: close,
            alert: model.isUrgent,
          },
          [button({ label: 'Cancel', onPress: close }), button({ id: 'confirm', label: 'Send', onPress: close })],
        ),
    ]);
  },
});

runScenes(app, { main: () => program });
