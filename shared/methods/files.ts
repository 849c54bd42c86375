import * as z from 'zod/mini';
import { ServiceError } from '../errors.ts';
import {
  type FileChunk,
  type FileContent,
  type FileGrant,
  fileGrant,
  type FileVersion,
  MAX_READ_BYTES,
  type SaveTarget,
} from '../files.ts';
import { answers, few, line } from './method.ts';

const title = z.optional(line);
const filters = z.optional(few(z.object({ name: line, extensions: few(line) })));
const multiple = z.optional(z.boolean());
const paragraph = z.string().check(z.maxLength(16_384));

/** It throws, because an issue would make the call `invalid`. */
const fitsOneCall = z.refine<string | Uint8Array>(({ length }) => {
  if (length <= MAX_READ_BYTES) return true;
  throw new ServiceError('too-large', 'One call writes at most 16 MiB. Use writeStream.');
});
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected a Uint8Array').check(fitsOneCall);
const target = { file: fileGrant, version: z.optional(line), overwrite: z.optional(z.boolean()) };
/** Chosen by the page, and known only within its window. */
const stream = line;

/** Dialogs, files and recent files. Writing is a service of its own, so that a scene can be allowed only to read. */
export const FILE_METHODS = {
  'dialogs.openFile': answers<readonly FileGrant[]>()(z.object({ title, filters, multiple })),
  'dialogs.openFolder': answers<readonly FileGrant[]>()(z.object({ title, multiple })),
  'dialogs.saveFile': answers<SaveTarget>()(z.object({ title, filters, name: z.optional(line) })),
  'dialogs.message': answers<number>()(
    z.object({
      title,
      message: paragraph,
      detail: z.optional(paragraph),
      kind: z.optional(z.enum(['info', 'question', 'warning', 'error'])),
      buttons: z.optional(z.readonly(z.array(line).check(z.minLength(1), z.maxLength(8)))),
      cancel: z.optional(line),
    }),
  ),
  'files.read': answers<FileChunk>()(
    z.object({
      file: fileGrant,
      offset: z.int().check(z.nonnegative()),
      length: z.int().check(z.nonnegative(), z.maximum(MAX_READ_BYTES)),
    }),
  ),
  'files.readBytes': answers<FileContent<Uint8Array<ArrayBuffer>>>()(fileGrant),
  'files.readText': answers<FileContent<string>>()(fileGrant),
  'files.list': answers<readonly FileGrant[]>()(fileGrant),
  'files.entry': answers<FileGrant>()(z.object({ folder: fileGrant, name: line })),
  /** A stream of FileStates. */
  'files.watch': answers<never>()(fileGrant),
  'files.reveal': answers<void>()(fileGrant),
  'fileWrites.write': answers<FileVersion>()(
    z.object({ ...target, content: z.union([z.string().check(fitsOneCall), bytes]) }),
  ),
  /** Answers when the stream has ended, so cancelling this call discards what was written. */
  'fileWrites.open': answers<FileVersion>()(z.object({ ...target, stream })),
  /** Answers when the disk has taken the piece before this one. */
  'fileWrites.push': answers<void>()(z.object({ stream, bytes })),
  'fileWrites.end': answers<void>()(z.object({ stream, keep: z.boolean() })),
  'recentFiles.add': answers<void>()(fileGrant),
  'recentFiles.remove': answers<void>()(fileGrant),
};
