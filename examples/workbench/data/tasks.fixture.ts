import type { WorkerContext } from 'casement';
import { createTasks } from './tasks.ts';
import type { Query } from './types.ts';

export const FILE = { id: 'grant', name: 'test.csv' };

/** A worker's context in which every file has this content. */
export function contextFor(content: string | Uint8Array, changes: Partial<WorkerContext<number>> = {}) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const run = async ({ input: { offset, length } }: { input: { offset: number; length: number } }) => ({
    bytes: bytes.subarray(offset, offset + length),
    size: bytes.length,
    modified: 0,
  });
  const context = { signal: new AbortController().signal, progress() {}, async pause() {}, run, ...changes };
  return context as WorkerContext<number>;
}

/** Loads content as a file. */
export async function open(content: string | Uint8Array, changes?: Partial<WorkerContext<number>>) {
  const tasks = createTasks();
  const context = contextFor(content, changes);
  const table = await tasks.load({ file: FILE }, context);
  const cellsOf = async (selection: number) =>
    (await tasks.rows({ selection, start: 0, end: Infinity }, context)).map(({ cells }) => cells);
  const select = async (query: Query) => cellsOf((await tasks.query(query, context)).id);
  return { ...table, tasks, context, cellsOf, select };
}

/** The titles, and the header followed by the rows. */
export async function read(content: string | Uint8Array) {
  const { titleLines, columns, all, cellsOf } = await open(content);
  return { titles: titleLines, grid: [columns.map(({ name }) => name), ...(await cellsOf(all.id))] };
}
