import * as z from 'zod/mini';

/** The most that one `files.read` call returns. `readFile` reads any size in pieces. */
export const MAX_READ_BYTES = 16 * 1024 * 1024;

/** The schema of a FileGrant, for scene payloads. */
export const fileGrant = z.object({
  /** Unguessable. Main maps it to the path, and gives one path one id. */
  id: z.string().check(z.maxLength(64)),
  /** The file's name without its folder. */
  name: z.string().check(z.maxLength(1024)),
});

/** Permission to read one file. A page holds grants and never names a path. */
export type FileGrant = z.infer<typeof fileGrant>;

/** A piece of a file, with what the file as a whole looked like when the piece was read. */
export interface FileChunk {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly size: number;
  readonly modified: number;
}

export interface RecentFile {
  readonly file: FileGrant;
  /** The name of the folder that holds the file, to tell files of one name apart. */
  readonly folder: string;
  readonly openedAt: number;
}
