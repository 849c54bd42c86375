import { button, column, defineProgram, FONTS, type Program, row, text, type View, watchStore } from 'casement';
import { Plus, X } from 'lucide';
import { app } from './app.ts';

export type Tally = typeof app.stores.tally.initial;

type Msg = { type: 'changed'; tally: Tally } | { type: 'add' | 'reset' | 'close' };

/** Shows the shared store, and changes it. */
export const tally: Program<Tally | undefined, Msg> = defineProgram<Tally | undefined, Msg>({
  init: () => [undefined],
  update(model, message, env) {
    if (message.type === 'changed') return [message.tally];
    if (message.type === 'close') return [model, env.windows.close(env.window)];
    return [model, env.stores.dispatch(app.stores.tally, { type: message.type, window: env.window })];
  },
  subscriptions: () => [watchStore(app.stores.tally, (state) => ({ type: 'changed', tally: state }))],
  view: (model) => column({ role: 'main', grow: 1 }, [body(model)]),
});

/** The same in a frameless child window, which brings its own title bar. */
export const palette = defineProgram<Tally | undefined, Msg>({
  ...tally,
  view: (model) =>
    column({ role: 'main', grow: 1, border: 'outline', padding: 1 }, [
      row(
        {
          id: 'palette.bar',
          dragRegion: true,
          height: 36,
          paddingLeft: 12,
          paddingRight: 4,
          align: 'center',
          background: 'surface',
          borderBottom: 'border',
        },
        [
          text({ role: 'heading', font: FONTS.label, grow: 1 }, 'Palette'),
          button({
            id: 'palette.close',
            label: 'Close',
            icon: X,
            iconOnly: true,
            variant: 'ghost',
            width: 28,
            height: 28,
            onPress: { type: 'close' },
          }),
        ],
      ),
      body(model),
    ]),
});

function body(model: Tally | undefined): View<Msg> {
  const recent = model?.recent.length ? `Last added by windows ${model.recent.join(', ')}` : 'Shared by every window';
  return column({ grow: 1, padding: 12, gap: 4, align: 'center', justify: 'center' }, [
    text(
      { id: 'tally.total', role: 'status', font: { size: 40, weight: 650, lineHeight: 48 } },
      model ? String(model.total) : '',
    ),
    text({ id: 'tally.recent', font: FONTS.caption, color: 'muted', lines: 1 }, recent),
    row({ gap: 8, paddingTop: 12 }, [
      button({
        id: 'tally.add',
        label: 'Add one',
        icon: Plus,
        variant: 'primary',
        autofocus: true,
        onPress: { type: 'add' },
      }),
      button({ id: 'tally.reset', label: 'Reset', onPress: { type: 'reset' } }),
    ]),
  ]);
}
