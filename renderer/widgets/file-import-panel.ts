import { CircleAlert, CircleCheck, File, Folder, X } from 'lucide';
import type { FileGrant } from '../../shared/files.ts';
import { FONTS } from '../text/font.ts';
import type { Strings } from '../theme/strings.ts';
import { type View, withTheme } from '../view/view.ts';
import { column, row } from './box.ts';
import { button } from './button.ts';
import { dropZone, type DropZoneProps } from './drop-zone.ts';
import { icon } from './icon.ts';
import { progress } from './feedback/progress.ts';
import { text } from './text.ts';

/** One file of an import. `progress` goes from 0 to 1, and `message` stands in for the word for the status. */
export type FileImport = { readonly file: FileGrant; readonly message?: string } & (
  | { readonly status: 'waiting' | 'done' | 'failed' }
  | { readonly status: 'importing'; readonly progress: number }
);

export interface FileImportPanelProps<Msg, Browse = Msg, Remove = Msg> extends DropZoneProps<Msg, Browse> {
  readonly imports: readonly FileImport[];
  /** Gives each file a button that removes it. */
  onRemove?(this: void, file: FileGrant): Remove;
}

const WORDS = {
  waiting: 'importWaiting',
  importing: 'importRunning',
  done: 'importDone',
  failed: 'importFailed',
} as const;

/** A drop zone above the files that came through it, each with its progress or its outcome. The program does the importing. */
export function fileImportPanel<const Msg, const Browse, const Remove = never>(
  props: FileImportPanelProps<Msg, Browse, Remove>,
): View<NoInfer<Msg | Browse | Remove>> {
  const { id, label, description, onFileDrop, onBrowse, disabled, autofocus, imports, onRemove, ...layout } = props;
  return column({ ...layout, id, gap: 8 }, [
    dropZone({ id: id && `${id}.zone`, label, description, onFileDrop, onBrowse, disabled, autofocus }),
    imports.length > 0 &&
      withTheme(({ strings }) =>
        column(
          { role: 'list', label: strings.importList },
          imports.map((each) => item(each, onRemove, strings)),
        ),
      ),
  ]) as View<Msg>;
}

function item<Msg>(
  entry: FileImport,
  onRemove: FileImportPanelProps<Msg>['onRemove'],
  strings: Strings,
): View<unknown> {
  const { file, status, message = strings[WORDS[status]] } = entry;
  const hasFailed = status === 'failed';
  const shape = hasFailed ? CircleAlert : status === 'done' ? CircleCheck : file.isFolder ? Folder : File;
  return row(
    { key: file.id, role: 'listitem', align: 'center', gap: 12, paddingX: 4, paddingY: 8, borderBottom: 'rule' },
    [
      icon({ size: 20, color: hasFailed ? 'danger' : status === 'done' ? 'success' : 'muted' }, shape),
      column({ grow: 1, gap: 2 }, [
        text({ font: FONTS.label, lines: 1 }, file.name),
        text({ role: 'status', font: FONTS.caption, color: hasFailed ? 'danger' : 'muted' }, message),
        entry.status === 'importing' &&
          column({ paddingY: 'xs' }, [progress({ label: file.name, value: entry.progress })]),
      ]),
      onRemove &&
        button({
          label: strings.importRemove,
          description: file.name,
          icon: X,
          iconOnly: true,
          variant: 'ghost',
          onPress: onRemove(file),
        }),
    ],
  );
}
