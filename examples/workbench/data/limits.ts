import { ServiceError } from 'casement';

/** A file becomes one string, and V8's longest has about 536 million characters. */
export const MAX_FILE_BYTES = 400_000_000;

/** Sorting holds a string for each row on the heap. Cells need no limit, because they are stored packed. */
export const MAX_ROWS = 5_000_000;

export const MAX_COLUMNS = 10_000;

/** In characters. The parser makes a string for each cell of a row before anything can count them. */
export const MAX_ROW_LENGTH = 20_000_000;

/** In characters. V8 cannot compile a pattern of any length. */
export const MAX_FILTER_LENGTH = 1000;

/** In characters. The grid gets this much of a cell, and a record gets all of it. */
export const MAX_SHOWN_LENGTH = 2000;

/** The error for input past a limit, such as "This file has more than 10,000 columns, …". */
export function overLimit(subject: string, limit: number, unit: string, fix: string): ServiceError {
  const amount = `${limit.toLocaleString('en')} ${unit}`;
  return new ServiceError('too-large', `${subject} has more than ${amount}, which is the limit. ${fix}`);
}

/** In characters. */
export const MAX_COPIED_LENGTH = 16_000_000;
