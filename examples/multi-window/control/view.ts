import {
  button,
  column,
  FONTS,
  type IconShape,
  memo,
  row,
  scroll,
  table,
  type TableColumn,
  text,
  type View,
  type WindowRecord,
} from 'casement';
import { Ban, Hash, Info, Maximize2, Monitor, Power, StickyNote, SwatchBook } from 'lucide';
import type { Action, LogLine, Model, Msg, Opening } from './model.ts';

const OPENINGS: Readonly<Record<string, readonly (readonly [Opening, string, IconShape])[]>> = {
  Open: [
    ['tally', 'Tally', Hash],
    ['large', 'Large tally', Maximize2],
    ['shopping', 'Shopping note', StickyNote],
    ['ideas', 'Ideas note', StickyNote],
    ['palette', 'Frameless palette', SwatchBook],
    ['about', 'Modal about box', Info],
    ['platform', 'Platform', Monitor],
  ],
  'Be rejected': [
    ['unknown', 'Unknown scene', Ban],
    ['nameless', 'Bad payload', Ban],
  ],
};

const ACTIONS: readonly (readonly [Action, string])[] = [
  ['focus', 'Focus'],
  ['minimize', 'Minimize'],
  ['show', 'Show'],
  ['resize', 'Enlarge'],
  ['setPrimary', 'Make primary'],
  ['close', 'Close'],
];

const COLUMNS: readonly TableColumn<WindowRecord>[] = [
  { id: 'id', title: 'Id', width: 56, align: 'end', cell: ({ id }) => String(id) },
  { id: 'title', title: 'Title', width: 170, cell: ({ title }) => title },
  { id: 'scene', title: 'Scene', width: 90, cell: ({ scene }) => scene },
  { id: 'size', title: 'Size', width: 110, cell: ({ width, height }) => `${width} × ${height}` },
  { id: 'scale', title: 'Scale', width: 72, align: 'end', cell: ({ scale }) => `${Math.round(scale * 100)}%` },
  { id: 'visibility', title: 'Visibility', width: 100, cell: ({ visibility }) => visibility },
  {
    id: 'state',
    title: 'State',
    width: 200,
    cell: ({ primary, focused, parent }) =>
      [primary && 'primary', focused && 'focused', parent && `child of ${parent}`].filter(Boolean).join(', '),
  },
];

export function view({ windows, target, completions, events, lifecycle, total }: Model): View<Msg> {
  const selected = windows.findIndex(({ id }) => id === target);
  return row({ role: 'main', grow: 1 }, [
    memo(sidebar),
    column({ width: 1, background: 'border' }, []),
    column({ grow: 1 }, [
      row({ height: 56, paddingX: 16, gap: 8, align: 'center', borderBottom: 'border' }, [
        text(
          { id: 'control.target', role: 'heading', font: FONTS.heading, grow: 1, lines: 1 },
          target === undefined ? 'This window' : `Window ${target}`,
        ),
        ...ACTIONS.map(([action, label]) =>
          button({ id: `control.${action}`, label, onPress: { type: 'act', action } }),
        ),
      ]),
      table<WindowRecord, Msg>({
        id: 'control.windows',
        label: 'Windows',
        grow: 1,
        columns: COLUMNS,
        rows: windows,
        rowKey: ({ id }) => id,
        selection: {
          value: selected < 0 ? undefined : selected,
          onChange: (index) => ({ type: 'target', window: windows[index ?? -1]?.id }),
        },
        onActivate: () => ({ type: 'act', action: 'focus' }),
      }),
      column({ height: 1, background: 'border' }, []),
      row({ grow: 1 }, [
        memo(logPane, 'control.completions', 'Completions', completions, 3),
        column({ width: 1, background: 'border' }, []),
        memo(logPane, 'control.events', 'Events', events, 2),
      ]),
      row({ height: 32, paddingX: 16, gap: 16, align: 'center', background: 'surface', borderTop: 'border' }, [
        text({ id: 'control.lifecycle', font: FONTS.caption, color: 'muted' }, `In the ${lifecycle}`),
        text({ id: 'control.total', font: FONTS.caption, color: 'muted' }, `Shared tally: ${total}`),
      ]),
    ]),
  ]);
}

function sidebar(): View<Msg> {
  const look = { variant: 'ghost', justify: 'start' } as const;
  return column({ width: 200, padding: 8, gap: 2, background: 'surface' }, [
    ...Object.entries(OPENINGS).flatMap(([title, openings]) => [
      caption(title, 12),
      ...openings.map(([what, label, icon]) =>
        button({ ...look, id: `control.open.${what}`, label, icon, onPress: { type: 'open', what } }),
      ),
    ]),
    column({ grow: 1 }, []),
    button({ ...look, id: 'control.quit', label: 'Quit', icon: Power, onPress: { type: 'quit' } }),
  ]);
}

function caption(title: string, paddingX: number): View {
  return column({ paddingX, paddingTop: 12, paddingBottom: 6 }, [
    text({ role: 'heading', level: 2, font: FONTS.captionStrong, color: 'muted' }, title),
  ]);
}

function logPane(id: string, title: string, lines: readonly LogLine[], grow: number): View {
  return column({ grow }, [
    caption(title, 16),
    scroll({ id, label: title, grow: 1, background: 'background', content: { paddingX: 16, paddingBottom: 12 } }, [
      column(
        { role: 'list', gap: 4 },
        lines.map((line) =>
          column({ key: String(line.serial), role: 'listitem' }, [
            text({ color: line.isRejection ? 'danger' : 'text' }, line.text),
          ]),
        ),
      ),
    ]),
  ]);
}
