import { button, column, dialog, type Font, FONTS, memo, row, text, textArea, type View } from 'casement';
import { FileText, FileWarning, FolderOpen, RotateCw, Save, SquarePen } from 'lucide';
import { countOf, NEW_NOTE, onFileDrop, OPEN, problemDialog, tile } from '../common.ts';
import { isChangedOnDisk } from './load.ts';
import { EDITOR, isEdited, type Model, type Msg, nameOfNote } from './model.ts';
import type { Encoding, LineEnding } from './note.ts';

const FONT: Font = { size: 15, weight: 400, lineHeight: 24 };

const ENCODING_NAMES: Readonly<Record<Encoding, string>> = {
  'utf-8': 'UTF-8',
  'utf-8-bom': 'UTF-8 with BOM',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
};
const ENDING_NAMES: Readonly<Record<LineEnding, string>> = { '\n': 'LF', '\r\n': 'CRLF', '\r': 'CR' };

const STAY = { type: 'stay' } as const;

export function view(model: Model): View<Msg> {
  const { note, failure } = model;
  const name = nameOfNote(model);
  const hasWork = isEdited(model);
  return column({ role: 'main', grow: 1, onFileDrop }, [
    memo(toolbar, name, stateOf(model, hasWork), hasWork),
    note &&
      textArea({
        id: EDITOR,
        label: 'Note',
        placeholder: 'Start writing',
        font: FONT,
        plain: true,
        grow: 1,
        autofocus: true,
        value: note.doc,
        onChange: (change, doc) => ({ type: 'edit', change, doc }),
      }),
    note && memo(statusBar, note.lines, note.encoding, note.ending, note.marks !== undefined),
    failure !== undefined && failed(failure),
    model.closing === 'asking' && askToSave(name),
    model.hasConflict && conflict(name),
    problemDialog(model.problem),
  ]);
}

function stateOf(model: Model, hasWork: boolean): string {
  if (!model.note) return model.failure === undefined ? 'Opening…' : 'Not opened';
  if (model.saving) return 'Saving…';
  if (model.disk?.status === 'missing') return 'Moved or deleted on disk';
  if (hasWork) return isChangedOnDisk(model) ? 'Unsaved changes · Also changed on disk' : 'Unsaved changes';
  return model.file ? 'Saved' : 'New note';
}

function toolbar(name: string, state: string, hasWork: boolean): View<Msg> {
  const quiet = { variant: 'ghost', iconOnly: true } as const;
  return row({ height: 56, paddingX: 12, gap: 10, align: 'center', borderBottom: 'border' }, [
    tile(FileText, 32),
    column({ grow: 1 }, [
      text({ id: 'notes.name', role: 'heading', font: { size: 14, weight: 600, lineHeight: 20 }, lines: 1 }, name),
      text({ id: 'notes.state', role: 'status', font: FONTS.caption, color: 'muted', lines: 1 }, state),
    ]),
    row({ gap: 2 }, [
      button({ ...quiet, id: 'notes.new', label: 'New note', icon: SquarePen, onPress: NEW_NOTE.message }),
      button({ ...quiet, id: 'notes.open', label: 'Open…', icon: FolderOpen, onPress: OPEN.message }),
    ]),
    button({
      id: 'notes.save',
      label: 'Save',
      icon: Save,
      variant: 'primary',
      disabled: !hasWork,
      onPress: { type: 'save' },
    }),
  ]);
}

function statusBar(lines: number, encoding: Encoding, ending: LineEnding, isMixed: boolean): View {
  const style = { font: FONTS.caption, color: 'muted', lines: 1 } as const;
  return row({ height: 32, paddingX: 20, gap: 20, align: 'center', background: 'surface', borderTop: 'border' }, [
    text({ ...style, id: 'notes.lines', grow: 1 }, countOf(lines, 'line')),
    text({ ...style, id: 'notes.encoding' }, ENCODING_NAMES[encoding]),
    text({ ...style, id: 'notes.endings' }, (isMixed ? 'Mixed, mostly ' : '') + ENDING_NAMES[ending]),
  ]);
}

function failed(message: string): View<Msg> {
  return column({ grow: 1, align: 'center', justify: 'center', gap: 16, padding: 24, paddingBottom: 56 }, [
    tile(FileWarning, 48, 'dangerSoft', 'danger'),
    column({ width: 440, gap: 4 }, [
      text({ role: 'heading', level: 2, font: FONTS.heading, textAlign: 'center' }, 'This file cannot be opened'),
      text({ id: 'notes.error', role: 'alert', color: 'muted', textAlign: 'center' }, message),
    ]),
    button({ id: 'notes.retry', label: 'Try again', icon: RotateCw, autofocus: true, onPress: { type: 'load' } }),
  ]);
}

function askToSave(name: string): View<Msg> {
  const words = { title: `Save “${name}”?`, description: 'Your changes will be lost if you do not save them.' };
  return dialog({ ...words, id: 'notes.ask', alert: true, onDismiss: STAY }, [
    row({ gap: 8 }, [
      row({ grow: 1 }, [button({ id: 'notes.ask.discard', label: "Don't save", onPress: { type: 'discard' } })]),
      button({ id: 'notes.ask.cancel', label: 'Cancel', onPress: STAY }),
      button({
        id: 'notes.ask.save',
        label: 'Save',
        variant: 'primary',
        autofocus: true,
        onPress: { type: 'save-and-close' },
      }),
    ]),
  ]);
}

function conflict(name: string): View<Msg> {
  const words = {
    title: `“${name}” has changed on disk`,
    description: 'Nothing was saved. Overwrite loses the changes on disk, and Reload loses yours. Save as keeps both.',
  };
  return dialog({ ...words, id: 'notes.conflict', width: 460, alert: true, onDismiss: STAY }, [
    row({ gap: 8 }, [
      row({ grow: 1, gap: 8 }, [
        button({ id: 'notes.conflict.overwrite', label: 'Overwrite', onPress: { type: 'overwrite' } }),
        button({ id: 'notes.conflict.reload', label: 'Reload', onPress: { type: 'reload' } }),
      ]),
      button({ id: 'notes.conflict.cancel', label: 'Cancel', onPress: STAY }),
      button({
        id: 'notes.conflict.save-as',
        label: 'Save as…',
        variant: 'primary',
        autofocus: true,
        onPress: { type: 'save-as' },
      }),
    ]),
  ]);
}
