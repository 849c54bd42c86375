import { button, column, defineProgram, FONTS, row, text } from 'casement';

/** A modal window: its parent takes no input until it closes. */
export const about = defineProgram({
  init: () => [undefined],
  update: (model, _: 'close', env) => [model, env.windows.close(env.window)],
  commands: () => [{ id: 'close', label: 'Close', shortcut: 'Escape', message: 'close' as const }],
  view: () =>
    column({ role: 'main', grow: 1, padding: 24, gap: 4 }, [
      text({ role: 'heading', font: FONTS.heading }, 'Multi window'),
      text(
        { color: 'muted', grow: 1 },
        'Each window runs its own program. They share one store, and come back after a crash or a restart.',
      ),
      row({ justify: 'end' }, [
        button({ id: 'about.close', label: 'OK', variant: 'primary', autofocus: true, onPress: 'close' }),
      ]),
    ]),
});
