import {
  button,
  column,
  defineProgram,
  type FileGrant,
  FONTS,
  icon,
  onHostEvent,
  pressable,
  type RecentFile,
  row,
  scroll,
  text,
  type View,
} from 'casement';
import { Clock, FileSpreadsheet, FileText, FolderOpen, Settings, Sparkles, SquarePen, Table2, X } from 'lucide';
import { app, isTable, sceneFor } from '../app.ts';
import { COMMANDS, type CommonMsg, NEW_NOTE, onFileDrop, OPEN, updateCommon } from '../common.ts';
import { problemDialog, tile } from '../parts.ts';
import { timeAgo } from './time-ago.ts';

interface Model {
  /** Absent until the host has answered. */
  readonly recent?: { readonly files: readonly RecentFile[]; readonly now: number };
  readonly problem?: string;
}

type Msg =
  | CommonMsg
  | { type: 'recent'; files: readonly RecentFile[] }
  | { type: 'look' }
  | { type: 'show'; file?: FileGrant }
  | { type: 'forget'; file: FileGrant };

export const home = defineProgram<Model, Msg>({
  init: () => [{}],
  update(model, message, env) {
    switch (message.type) {
      case 'recent':
        return [{ ...model, recent: { files: message.files, now: env.now() } }];
      case 'look':
        return [{ ...model, recent: model.recent && { ...model.recent, now: env.now() } }];
      case 'show':
        return [
          model,
          env.windows.open(message.file ? sceneFor(message.file) : app.scenes.table, { file: message.file }),
        ];
      case 'forget':
        return [model, env.recentFiles.remove(message.file)];
      default:
        return updateCommon(model, message, env);
    }
  },
  subscriptions: () => [
    onHostEvent('recent-files', ({ files }) => ({ type: 'recent', files })),
    // This comes with each change of focus, which keeps the times fresh without a timer.
    onHostEvent('windows', () => ({ type: 'look' })),
  ],
  commands: () => COMMANDS,
  view: ({ recent, problem }) =>
    column({ role: 'main', grow: 1, onFileDrop }, [
      column({ padding: 32, gap: 24, background: 'surface', borderBottom: 'border' }, [
        row({ gap: 16, align: 'center' }, [
          tile(Table2, 48, 'accent', 'onAccent'),
          column({ grow: 1 }, [
            text({ role: 'heading', font: FONTS.title }, 'Workbench'),
            text({ color: 'muted' }, 'Browse tables of a million rows, and keep notes beside them.'),
          ]),
        ]),
        row({ gap: 8 }, [
          button({
            id: 'home.open',
            label: 'Open…',
            icon: FolderOpen,
            variant: 'primary',
            autofocus: true,
            onPress: OPEN.message,
          }),
          button({ id: 'home.new', label: 'New note', icon: SquarePen, onPress: NEW_NOTE.message }),
          button({ id: 'home.sample', label: 'Try the sample', icon: Sparkles, onPress: { type: 'show' } }),
          row({ grow: 1, justify: 'end' }, [
            button({
              id: 'home.settings',
              label: 'Settings',
              icon: Settings,
              variant: 'ghost',
              onPress: { type: 'settings' },
            }),
          ]),
        ]),
      ]),
      column({ paddingX: 32, paddingTop: 20, paddingBottom: 4 }, [
        text({ role: 'heading', level: 2, font: FONTS.captionStrong, color: 'muted' }, 'Recent files'),
      ]),
      recent && (recent.files.length > 0 ? recentList(recent.files, recent.now) : nothingRecent()),
      problemDialog(problem),
    ]),
});

function recentList(files: readonly RecentFile[], now: number): View<Msg> {
  return scroll(
    {
      id: 'home.recent',
      grow: 1,
      background: 'background',
      content: { paddingX: 22, paddingTop: 4, paddingBottom: 16 },
    },
    [
      column(
        { role: 'list', label: 'Recent files' },
        files.map((recent) => recentItem(recent, now)),
      ),
    ],
  );
}

function recentItem({ file, folder, openedAt }: RecentFile, now: number): View<Msg> {
  const opened = timeAgo(openedAt, now);
  const look = { grow: 1, height: 52, paddingX: 10, gap: 12, radius: 8, ringOffset: 0 };
  return row({ key: file.id, role: 'listitem', align: 'center', gap: 4 }, [
    pressable({ ...look, label: file.name, description: `In ${folder}. ${opened}.`, onPress: { type: 'show', file } }, [
      tile(isTable(file) ? FileSpreadsheet : FileText, 32),
      column({ grow: 1 }, [
        text({ font: FONTS.label, lines: 1 }, file.name),
        text({ font: FONTS.caption, color: 'muted', lines: 1 }, folder),
      ]),
      text({ font: FONTS.caption, color: 'muted', shrink: 0 }, opened),
    ]),
    button({
      label: 'Remove from list',
      description: file.name,
      icon: X,
      iconOnly: true,
      variant: 'ghost',
      onPress: { type: 'forget', file },
    }),
  ]);
}

function nothingRecent(): View {
  return column({ grow: 1, align: 'center', justify: 'center', gap: 10, paddingBottom: 32 }, [
    icon({ size: 24, color: 'muted' }, Clock),
    text({ color: 'muted' }, 'Files that you open will be listed here.'),
  ]);
}
