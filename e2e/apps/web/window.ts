import {
  bundledPage,
  button,
  column,
  defineProgram,
  dialog,
  domView,
  type MountDom,
  perform,
  popover,
  row,
  runScenes,
  scroll,
  semantic,
  sheet,
  subscription,
  text,
  textField,
  webView,
  webViewController,
} from 'casement';
import { app } from './app.ts';

const page = webViewController('page');

const INITIAL = {
  isShown: true,
  isSwapped: false,
  isBusy: false,
  width: 400,
  over: '',
  note: '',
  field: '',
  presses: 0,
};

type Model = typeof INITIAL;
type Call = { readonly call: 'load' | 'back' | 'forward' | 'reload' | 'stop' | 'post'; readonly input: string };
type Msg = Partial<Model> | Call | { readonly log: unknown };

/** What the view has reported and how each call has ended, for the test to read. */
const log: unknown[] = [];
Object.assign(globalThis, { log });

const editor: MountDom<string, Msg> = (container, value, send) => {
  const input = Object.assign(document.createElement('input'), { ariaLabel: 'Note', className: 'text', value });
  const clear = Object.assign(document.createElement('button'), { textContent: 'Clear' });
  input.addEventListener('input', () => send({ note: input.value }));
  clear.addEventListener('click', () => send({ note: '' }));
  container.append(input, clear);
  return { update: (next) => (input.value = next), dispose: () => log.push({ type: 'disposed' }) };
};

const browser = defineProgram({
  init: (): [Model] => [INITIAL],
  update(model, msg: Msg) {
    if ('call' in msg) return [model, perform(page[msg.call](msg.input), (result): Msg => ({ log: result }))];
    if ('log' in msg) log.push(msg.log);
    return ['log' in msg ? model : { ...model, ...msg }];
  },
  commands: () => [{ id: 'hide', label: 'Hide', menu: 'View', message: { isShown: false } }],
  subscriptions: () => [
    subscription(
      'test',
      (send: (msg: Msg) => void) => {
        Object.assign(globalThis, { send });
        return () => {};
      },
      (msg) => msg,
    ),
  ],
  view({ isShown, isSwapped, isBusy, width, over, note, field, presses }) {
    const count = button({ id: 'count', label: 'Count', onPress: { presses: presses + 1, over: '' } });
    const overlay = { id: 'over', title: 'Over', onDismiss: { over: '' } };
    const pane = column({ key: 'pane' }, [
      isShown &&
        webView({
          id: page.id,
          label: 'Page',
          url: bundledPage('index.html'),
          width,
          height: 300,
          onEvent: (event): Msg => ({ log: event }),
        }),
    ]);
    const parts = [isBusy ? semantic({ label: 'Busy', busy: true }, pane) : pane, text({ key: 'beside' }, 'Beside')];
    return column({ grow: 1, role: 'main' }, [
      row({ dragRegion: true, height: 40, justify: 'end', align: 'center' }, [
        text({ id: 'presses', grow: 1, role: 'heading', level: 1 }, String(presses)),
        button({ id: 'bar', label: 'Bar', onPress: { presses: presses + 1 } }),
      ]),
      row({}, [
        popover(
          { id: 'over', label: 'Over', isOpen: over === 'popover', onDismiss: { over: '' } },
          button({ id: 'before', label: 'Before', onPress: { over: 'popover' } }),
          [count],
        ),
      ]),
      scroll({ id: 'scroll', label: 'Pages', height: 360 }, [
        row({}, isSwapped ? parts.toReversed() : parts),
        column({ height: 600 }, []),
      ]),
      textField({ id: 'after', label: 'After', value: field, onChange: (next) => ({ field: next }) }),
      isShown && domView({ id: 'editor', label: 'Editor', height: 40, mount: editor, value: note }),
      button({ id: 'note', label: `Note: ${note}`, onPress: { note: 'set' } }),
      over === 'dialog' && dialog(overlay, [count]),
      over === 'sheet' && sheet({ ...overlay, side: 'start' }, [count]),
    ]);
  },
});

const plain = defineProgram({ init: (): [null] => [null], update: (model) => [model], view: () => text({}, 'Plain') });

runScenes(app, { browser: () => browser, plain: () => plain });
