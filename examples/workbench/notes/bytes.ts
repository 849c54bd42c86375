import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { ServiceError } from 'casement';
import { decode } from '../data/decode.ts';
import { type LineEnding, type Note, noteOf, textOf } from './note.ts';

/** What one read or write of the host carries. */
export const MAX_NOTE_BYTES = 16 * 1024 * 1024;
export const LIMIT = '16 MiB, which is the limit for a note';

const BOM = '\uFEFF';

/** Refuses bytes that `encodeNote` would not give back. */
export function decodeNote(bytes: Uint8Array, fallback: LineEnding): Note {
  const marked = getBOMEncoding(bytes);
  let text: string;
  try {
    text = decode(bytes);
  } catch {
    // The table's advice, to go through a spreadsheet app, does not suit a note.
    throw new ServiceError(
      'invalid',
      'This file is not UTF-8 text, or UTF-16 with a byte order mark, so saving it would damage it. ' +
        'It may be binary, contain NUL characters, or use an older encoding such as Windows-1252. If it is text, convert it to UTF-8.',
    );
  }
  return noteOf(text, marked === 'utf-8' ? 'utf-8-bom' : (marked ?? 'utf-8'), fallback);
}

export function encodeNote(note: Note): Uint8Array {
  const { encoding } = note;
  const text = (encoding === 'utf-8' ? '' : BOM) + textOf(note);
  if (encoding === 'utf-8' || encoding === 'utf-8-bom') return new TextEncoder().encode(text);
  return encoding === 'utf-16le' ? utf16fromStringLoose(text, 'uint8-le') : utf16fromStringLoose(text, 'uint8-be');
}
