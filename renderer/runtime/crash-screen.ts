import { RotateCw, TriangleAlert } from 'lucide';
import { FONTS } from '../text/font.ts';
import { column, row } from '../widgets/box.ts';
import { button } from '../widgets/button.ts';
import { icon } from '../widgets/icon.ts';
import { text } from '../widgets/text.ts';
import type { AnyProgram } from './program.ts';
import { hostTask } from './service-task.ts';

/** What a window shows in place of a program whose page keeps crashing. It leaves the checkpoint alone. */
export const crashScreen: AnyProgram = {
  init: () => [undefined],
  update: (model, message, env) => [
    model,
    message === 'retry' ? hostTask('page.restart', undefined) : env.windows.close(env.window),
  ],
  view: (_, { theme: { strings } }) =>
    column({ role: 'main', grow: 1, align: 'center', justify: 'center', gap: 12, padding: 16, dragRegion: true }, [
      icon({ size: 24, color: 'danger' }, TriangleAlert),
      column({ id: 'casement.crash', role: 'alert', width: '100%', maxWidth: 340, gap: 4 }, [
        text({ role: 'heading', font: FONTS.heading, textAlign: 'center' }, strings.crashTitle),
        text({ color: 'muted', textAlign: 'center' }, strings.crashExplanation),
      ]),
      row({ gap: 8 }, [
        button({ id: 'casement.crash.close', label: strings.close, onPress: 'close' }),
        button({
          id: 'casement.crash.retry',
          label: strings.crashRetry,
          icon: RotateCw,
          variant: 'primary',
          autofocus: true,
          onPress: 'retry',
        }),
      ]),
    ]),
};
