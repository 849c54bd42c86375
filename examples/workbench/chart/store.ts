import { defineStore, type FileGrant } from 'casement/app';
import * as z from 'zod/mini';

/** What a table window shows, as the question and not the rows, so that it is small for a table of any size. */
const tableState = z.object({
  table: z.string(),
  window: z.int(),
  total: z.int(),
  filter: z.string(),
  sort: z.optional(z.array(z.object({ column: z.int(), descending: z.boolean() }))),
  /** Places in the filtered and sorted rows, from `start` up to `end`. */
  selection: z.optional(z.object({ start: z.int(), end: z.int() })),
});

export type TableState = z.infer<typeof tableState>;

/** A table that is dropped comes back with its next change. */
const MAX_TABLES = 32;

/** The tables that changed last. Each writes its own state, and its chart follows it. */
export const tables = defineStore<readonly TableState[], TableState>({
  initial: [],
  action: tableState,
  update: (states, next) => [...states.filter(({ table }) => table !== next.table), next].slice(-MAX_TABLES),
});

/** Names a table among the windows. Without a file, it is the sample. */
export function tableKey(file: FileGrant | undefined): string {
  return file?.id ?? 'sample';
}
