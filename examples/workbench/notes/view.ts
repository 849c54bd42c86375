import { button, column, dialog, type Font, memo, row, text, textArea, type View } from 'casement';
import { FileText, FolderOpen, Save, SquarePen } from 'lucide';
import { NEW_NOTE, onFileDrop, OPEN } from '../common.ts';
import { countOf } from '../format.ts';
import { CAPTION, failed, footer, header, problemDialog } from '../parts.ts';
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
    failure !== undefined && failed('notes', 'This file cannot be opened', failure),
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
  const subtitle = text({ ...CAPTION, id: 'notes.state', role: 'status' }, state);
  return header<Msg>(FileText, 'notes.name', name, subtitle, [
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
      onPress: { type: 'press-save' },
    }),
  ]);
}

function statusBar(lines: number, encoding: Encoding, ending: LineEnding, isMixed: boolean): View {
  return footer([
    text({ ...CAPTION, id: 'notes.lines', grow: 1 }, countOf(lines, 'line')),
    text({ ...CAPTION, id: 'notes.encoding' }, ENCODING_NAMES[encoding]),
    text({ ...CAPTION, id: 'notes.endings' }, (isMixed ? 'Mixed, mostly ' : '') + ENDING_NAMES[ending]),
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
