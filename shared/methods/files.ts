import * as z from 'zod/mini';
import { type FileChunk, type FileGrant, fileGrant, MAX_READ_BYTES } from '../files.ts';
import { answers, few, line } from './method.ts';

/** Dialogs, files and recent files. */
export const FILE_METHODS = {
  'dialogs.openFile': answers<readonly FileGrant[]>()(
    z.object({
      title: z.optional(line),
      filters: z.optional(few(z.object({ name: line, extensions: few(line) }))),
      multiple: z.optional(z.boolean()),
    }),
  ),
  'files.read': answers<FileChunk>()(
    z.object({
      file: fileGrant,
      offset: z.int().check(z.nonnegative()),
      length: z.int().check(z.nonnegative(), z.maximum(MAX_READ_BYTES)),
    }),
  ),
  'recentFiles.add': answers<void>()(fileGrant),
  'recentFiles.remove': answers<void>()(fileGrant),
};
