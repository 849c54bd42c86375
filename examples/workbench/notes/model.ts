import type {
  FileContent,
  FileGrant,
  FileState,
  FileVersion,
  SaveTarget,
  ServiceResult,
  TextChange,
  TextDocument,
} from 'casement';
import type { WorkbenchSettings } from '../app.ts';
import type { CommonMsg } from '../common.ts';
import type { Note } from './note.ts';

export const EDITOR = 'notes.text';

export interface Model {
  /** Absent until a new note has been saved. */
  readonly file?: FileGrant;
  /** Absent until the file has been read. */
  readonly note?: Note;
  /** Why the file could not be read. */
  readonly failure?: string;
  /** What the file holds. Absent if that is not known. */
  readonly saved?: Note;
  /** The only version of the file that a save may replace. */
  readonly version?: FileVersion;
  /** The file as it was last seen. */
  readonly disk?: FileState;
  /** A save is under way, and with `again` another has been asked for since. */
  readonly saving?: 'once' | 'again';
  /** A close waits for the user's answer, or for the save that they chose. */
  readonly closing?: 'asking' | 'saving';
  /** The user chose not to save, so the draft is not to come back. */
  readonly isDiscarded?: boolean;
  /** A save found that something else had changed the file. */
  readonly hasConflict?: boolean;
  /** Where a restored note was scrolled to, until its file has been read. */
  readonly y?: number;
  readonly settings: WorkbenchSettings;
  readonly problem?: string;
}

export type Msg =
  | CommonMsg
  | { type: 'settings-changed'; settings: WorkbenchSettings }
  | { type: 'edit'; change: TextChange; doc: TextDocument }
  | { type: 'disk'; state: FileState }
  | { type: 'load' }
  /** It `replaces` that document even if it has unsaved changes. */
  | { type: 'loaded'; result: ServiceResult<FileContent<Uint8Array>>; replaces?: TextDocument }
  | { type: 'save' | 'press-save' | 'save-as' | 'overwrite' | 'reload' }
  | { type: 'chosen'; result: ServiceResult<SaveTarget> }
  | { type: 'saved'; result: ServiceResult<FileVersion>; file: FileGrant; note: Note }
  | { type: 'ask' | 'save-and-close' | 'discard' | 'stay' };

/** Whether the window has a text that its file does not. */
export function isEdited({ note, saved, disk }: Model): boolean {
  return note !== undefined && (disk?.status === 'missing' || !saved?.doc.equals(note.doc));
}

export function nameOfNote({ file }: Model): string {
  return file?.name ?? 'Untitled';
}
