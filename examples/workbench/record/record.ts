import { button, column, defineProgram, FONTS, memo, type PayloadOf, row, scroll, text, type View } from 'casement';
import { Rows3 } from 'lucide';
import type { app } from '../app.ts';
import { CLOSE, countOf, formatNumber, tile } from '../common.ts';

type Model = PayloadOf<typeof app.scenes.record>;

/** Laying out more than this in one field would keep the window waiting. */
const MAX_SHOWN_LENGTH = 50_000;

export const record = defineProgram({
  init: (payload: Model) => [payload],
  update: (model, _: typeof CLOSE.message, env) => [model, env.windows.close(env.window)],
  title: ({ source, number }) => `Record ${formatNumber(number)} – ${source}`,
  commands: () => [CLOSE, { ...CLOSE, id: 'dismiss', shortcut: 'Escape' }],
  view: ({ source, number, fields }) =>
    column({ role: 'main', grow: 1 }, [
      row({ paddingX: 20, paddingY: 14, gap: 12, align: 'center', background: 'surface', borderBottom: 'border' }, [
        tile(Rows3, 36),
        column({ grow: 1 }, [
          text(
            { id: 'record.title', role: 'heading', font: FONTS.heading, lines: 1 },
            `Record ${formatNumber(number)}`,
          ),
          text({ font: FONTS.caption, color: 'muted', lines: 1 }, `${source} · ${countOf(fields.length, 'field')}`),
        ]),
        button({ id: 'record.close', label: 'Close', onPress: CLOSE.message }),
      ]),
      memo(fieldList, fields),
    ]),
});

function fieldList(fields: Model['fields']): View {
  const content = { paddingX: 20, paddingTop: 4, paddingBottom: 16 };
  return scroll(
    { id: 'record.fields', label: 'Fields', grow: 1, autofocus: true, background: 'background', content },
    fields.map(({ name, value }) =>
      row({ paddingY: 10, gap: 16, borderBottom: 'rule' }, [
        text({ role: 'term', width: '32%', color: 'muted' }, name),
        column({ grow: 1, gap: 4 }, [
          text({ role: 'definition' }, value.slice(0, MAX_SHOWN_LENGTH)),
          value.length > MAX_SHOWN_LENGTH &&
            text(
              { font: FONTS.caption, color: 'muted' },
              `and ${countOf(value.length - MAX_SHOWN_LENGTH, 'more character')}`,
            ),
        ]),
      ]),
    ),
  );
}
