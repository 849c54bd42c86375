import { type Color, column, FONTS, gridCell, gridLayout, row, scroll, splitPanes, text, textField } from 'casement';
import { definePage, frame, section, sections } from '../../page.ts';

const tile = (label: string) =>
  column({ background: 'accentSoft', radius: 'control', padding: 's', align: 'center', justify: 'center' }, [
    text({ font: FONTS.label, color: 'accentText' }, label),
  ]);

const pane = (title: string, detail: string, background?: Color) =>
  column({ background, align: 'center', justify: 'center', gap: 2 }, [
    text({ font: FONTS.label, lines: 1 }, title),
    text({ font: FONTS.caption, color: 'muted', lines: 1 }, detail),
  ]);

export const splitPanesPage = definePage({
  id: 'split-panes',
  title: 'Split panes',
  summary: 'Drag a splitter, or focus it and use the arrow keys. Enter collapses the first pane.',
  initial: { side: 180, bottom: 110 },
  states: { collapsed: { side: 0 } },
  view: ({ side, bottom }) =>
    sections([
      section(
        'Both axes, with limits',
        [
          frame(
            { height: 340 },
            splitPanes(
              {
                id: 'side',
                label: 'Explorer',
                grow: 1,
                min: 120,
                max: 320,
                collapsible: true,
                value: side,
                onChange: (next) => ({ side: next }),
              },
              [
                pane('Explorer', `${side} px, from 120 to 320`, 'surface'),
                splitPanes(
                  {
                    id: 'bottom',
                    label: 'Terminal',
                    axis: 'vertical',
                    primary: 'end',
                    value: bottom,
                    onChange: (next) => ({ bottom: next }),
                  },
                  [pane('Editor', 'The rest'), pane('Terminal', `${bottom} px`)],
                ),
              ],
            ),
          ),
        ],
        { stacked: true },
      ),
    ]),
});

export const gridLayoutPage = definePage({
  id: 'grid-layout',
  title: 'Grid layout',
  summary: 'Columns and rows that are fixed, share the free room or fit their content.',
  initial: { name: 'Ada Lovelace', email: 'ada@example.com' },
  view: ({ name, email }) =>
    sections([
      section(
        'Tracks and spans',
        [
          gridLayout({ columns: [120, 'auto', '1fr', '2fr'], gap: 's' }, [
            tile('120'),
            tile('As wide as this'),
            tile('1fr'),
            tile('2fr'),
            gridCell({ rowSpan: 2 }, tile('Two rows')),
            gridCell({ columnSpan: 3 }, tile('Three columns')),
            gridCell({ columnSpan: 2 }, tile('Two columns')),
            tile('One'),
          ]),
        ],
        { stacked: true },
      ),
      section(
        'A column as wide as its longest label',
        [
          gridLayout({ columns: ['auto', '1fr'], columnGap: 'l', rowGap: 's', alignY: 'center' }, [
            text({ font: FONTS.label }, 'Name'),
            textField({ label: 'Name', value: name, onChange: (next) => ({ name: next }) }),
            text({ font: FONTS.label }, 'Email address'),
            textField({ label: 'Email address', value: email, onChange: (next) => ({ email: next }) }),
            gridCell(
              { column: 2 },
              text(
                { color: 'muted' },
                'A cell wraps its text to its column, and its row grows to fit. This one names its column, and so leaves the first one empty.',
              ),
            ),
          ]),
        ],
        { stacked: true },
      ),
    ]),
});

const count = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

const lines = (name: string, length: number) =>
  count(length).map((n) => row({ height: 28, align: 'center' }, [text({}, `${name} ${n}`)]));

export const scrollPage = definePage({
  id: 'scroll',
  title: 'Scroll view',
  summary: 'Drag a thumb or press its track. A wheel that reaches an end goes on to the view around.',
  initial: {},
  view: () =>
    sections([
      section(
        'Nested',
        [
          frame(
            { height: 230 },
            scroll(
              { id: 'outer', label: 'Outer list', grow: 1, content: { paddingX: 'l', paddingY: 's', gap: 'xs' } },
              [
                ...lines('Outer line', 1),
                frame(
                  { height: 120 },
                  scroll(
                    {
                      id: 'inner',
                      label: 'Inner list',
                      grow: 1,
                      background: 'surface',
                      content: { paddingX: 'm', paddingY: 'xs' },
                    },
                    lines('Inner line', 12),
                  ),
                ),
                ...lines('Later line', 24),
              ],
            ),
          ),
        ],
        { stacked: true },
      ),
      section(
        'Sideways',
        [
          scroll(
            { id: 'sideways', label: 'Weeks', axis: 'horizontal', content: { gap: 's', paddingBottom: 'l' } },
            count(16).map((n) => tile(`Week ${n}`)),
          ),
        ],
        { stacked: true },
      ),
    ]),
});
