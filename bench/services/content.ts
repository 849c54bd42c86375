const KIB = 1024;
const MIB = KIB * KIB;

/** The bytes of a file that one call reads, and of one that is streamed, and the entries of a folder. */
export const WHOLE = [KIB, 16 * MIB] as const;
export const STREAMED = [KIB, 128 * MIB] as const;
export const FOLDERS = [10, 50_000] as const;

/** Lines of 64 bytes in UTF-8, not all of them ASCII. */
export const textOf = (bytes: number): string => `${'Zürich'.padEnd(62, ' word')}\n`.repeat(bytes / 64);
