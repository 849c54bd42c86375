import {
  button,
  column,
  defineProgram,
  defineWidget,
  draggable,
  dragType,
  dropTarget,
  onHostEvent,
  perform,
  row,
  scroll,
  slider,
  splitPanes,
  text,
  textField,
} from 'casement';
import * as z from 'zod/mini';
import { app } from './app.ts';

const set = (name) => (value) => ({ [name]: value });
const card = dragType('card');
const map = defineWidget({
  layout: ({ zoom }) => ({ width: 120, height: 60, platformView: { id: 'map', kind: 'map', props: { zoom } } }),
});

const start = (name) => [
  { name, secret: '', taps: 0, volume: 20, split: 150, stamp: 'none', found: 'none', dropped: 'none' },
];

/** Has something for each gesture, and for each kind of message that an embedder gets. */
const handheld = defineProgram({
  init: () => start(''),
  persist: { version: 1, schema: z.string(), keep: ({ name }) => name, restore: start },
  update: (model, changes, env) =>
    changes === 'lookup'
      ? [
          model,
          perform(env.channels.call(app.channels.lookup, model.name), (result) => ({
            found: result.value ?? result.status,
          })),
        ]
      : [{ ...model, ...changes }],
  commands: () => [{ id: 'stamp', label: 'Stamp', message: { stamp: 'stamped' } }],
  subscriptions: () => [onHostEvent('lifecycle', ({ state }) => ({ state }))],
  view: (model) =>
    scroll({ id: 'page', label: 'Page', grow: 1, content: { padding: 16, gap: 16 } }, [
      textField({ id: 'name', label: 'Name', value: model.name, onChange: set('name') }),
      textField({ id: 'secret', label: 'Secret', password: true, value: model.secret, onChange: set('secret') }),
      row({ gap: 16, align: 'center' }, [
        button({ id: 'tap', label: `Tapped ${model.taps}`, onPress: { taps: model.taps + 1 } }),
        button({ id: 'lookup', label: 'Look up', onPress: 'lookup' }),
        ...['found', 'state'].map((id) => text({ id }, model[id] ?? '')),
      ]),
      slider({ id: 'volume', label: 'Volume', value: model.volume, onChange: set('volume') }),
      splitPanes({ id: 'split', label: 'Left', height: 80, value: model.split, onChange: set('split') }, [
        column({ id: 'menu', role: 'group', grow: 1, contextMenu: ['stamp'] }, [text({ id: 'stamp' }, model.stamp)]),
        map({ zoom: model.taps }),
      ]),
      row({ gap: 80 }, [
        draggable({ id: 'card', type: card, value: 'ace', label: 'Ace' }, column({ padding: 16 }, [text({}, 'Ace')])),
        dropTarget({ type: card, label: 'Pile', padding: 16, onDrop: set('dropped') }, [
          text({ id: 'dropped' }, model.dropped),
        ]),
      ]),
      column({ height: 20_000 }, []),
    ]),
});

export const programs = { handheld: () => handheld };
