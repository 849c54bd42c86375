import * as z from 'zod/mini';
import type { Failure } from './errors.ts';

/** The most that one call reads or writes. Larger files travel in pieces. */
export const MAX_READ_BYTES = 16 * 1024 * 1024;

/** How many files the list of recent ones keeps. */
export const MAX_RECENT_FILES = 20;

/** The schema of a FileGrant, for scene payloads. */
export const fileGrant = z.object({
  /** Unguessable. Main maps it to the path, and gives one path one id. */
  id: z.string().check(z.maxLength(64)),
  /** The file's name without its folder. */
  name: z.string().check(z.maxLength(1024)),
  /** What it was when it was granted. Main does not rely on it. */
  isFolder: z.optional(z.boolean()),
});

/** Permission to use one file, or one folder and all within it. A page holds grants and never names a path. */
export type FileGrant = z.infer<typeof fileGrant>;

/** A piece of a file, with what the file as a whole looked like when the piece was read. */
export interface FileChunk {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly size: number;
  readonly modified: number;
  readonly version: FileVersion;
}

/** Stands for a file's state on disk. It can only be compared, and it holds across launches. */
export type FileVersion = string;

/** A whole file, and the version to give when writing it back. */
export interface FileContent<Content> {
  readonly content: Content;
  readonly version: FileVersion;
}

/** What a write may replace. With neither field, it can only create a file. */
export interface WriteOptions {
  /** From the last read or write. If the file is at any other version, the write fails as `changed`. */
  readonly version?: FileVersion;
  /** Replaces whatever is there. */
  readonly overwrite?: boolean;
}

/** Where the user chose to save. It has a version if they agreed to replace a file. */
export interface SaveTarget {
  readonly file: FileGrant;
  readonly version?: FileVersion;
}

/** What a watch sees. */
export type FileState =
  | { readonly status: 'present'; readonly version: FileVersion }
  | { readonly status: 'missing' }
  | { readonly status: 'failure'; readonly error: Failure };

export interface RecentFile {
  readonly file: FileGrant;
  /** The name of the folder that holds the file, to tell files of one name apart. */
  readonly folder: string;
  readonly openedAt: number;
}
