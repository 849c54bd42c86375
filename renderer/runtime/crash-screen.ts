import { RotateCw, TriangleAlert } from 'lucide';
import { FONTS } from '../text/font.ts';
import { column, row } from '../widgets/box.ts';
import { button } from '../widgets/button.ts';
import { icon } from '../widgets/icon.ts';
import { text } from '../widgets/text.ts';
import type { AnyProgram } from './program.ts';
import { hostTask } from './service-task.ts';

const EXPLANATION =
  'It stopped several times in a row, so it was not started again. If you close it, what it had saved is set aside in the app’s data folder.';

/** What a window shows in place of a program whose page keeps crashing. It leaves the checkpoint alone. */
export const crashScreen: AnyProgram = {
  init: () => [undefined],
  update: (model, message, env) => [
    model,
    message === 'retry' ? hostTask('page.restart', undefined) : env.windows.close(env.window),
  ],
  view: () =>
    column({ role: 'main', grow: 1, align: 'center', justify: 'center', gap: 12, padding: 16, dragRegion: true }, [
      icon({ size: 24, color: 'danger' }, TriangleAlert),
      column({ id: 'casement.crash', role: 'alert', width: '100%', maxWidth: 340, gap: 4 }, [
        text({ role: 'heading', font: FONTS.heading, textAlign: 'center' }, 'This window keeps crashing'),
        text({ color: 'muted', textAlign: 'center' }, EXPLANATION),
      ]),
      row({ gap: 8 }, [
        button({ id: 'casement.crash.close', label: 'Close', onPress: 'close' }),
        button({
          id: 'casement.crash.retry',
          label: 'Try again',
          icon: RotateCw,
          variant: 'primary',
          autofocus: true,
          onPress: 'retry',
        }),
      ]),
    ]),
};
