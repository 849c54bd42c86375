import { defineWorker, type FileGrant, readFile, TABLE_PAGE_ROWS, type WorkerContext } from 'casement';
import Papa from 'papaparse';
import type { LoadedTable, Query, Row, Selection } from './types.ts';

/** Holds one window's table, off the window's thread. */
export default defineWorker(() => {
  let all: Row[] = [];
  const results: Row[][] = [];
  const keep = (rows: Row[]): Selection => ({
    id: results.push(rows) - 1,
    count: rows.length,
    total: all.length,
    head: rows.slice(0, TABLE_PAGE_ROWS),
  });
  return {
    async load({ file }: { file?: FileGrant }, context: WorkerContext<number>): Promise<LoadedTable> {
      const source = file
        ? new TextDecoder().decode(await readFile(context, file, { maxBytes: 1e8 }))
        : 'Name,Seats\nAda,3';
      const [names = [], ...records] = Papa.parse<string[]>(source, { skipEmptyLines: 'greedy' }).data;
      all = records.map((cells, index) => ({ number: index + 1, cells }));
      const columns = names.map((name, index) => {
        const cell = records[0]?.[index] ?? '';
        return { name, numeric: Number.isFinite(Number(cell)), typicalLength: cell.length };
      });
      return { columns, titleLines: [], all: keep(all) };
    },
    query({ filter, sort }: Query): Selection {
      const rows = all.filter(({ cells }) => cells.some((cell) => cell.toLowerCase().includes(filter.toLowerCase())));
      const cell = (row: Row): string => row.cells[sort?.column ?? 0] ?? '';
      return keep(sort ? rows.sort((a, b) => cell(a).localeCompare(cell(b)) * (sort.descending ? -1 : 1)) : rows);
    },
    rows: ({ selection, start, end }: { selection: number; start: number; end: number }): readonly Row[] =>
      results[selection]?.slice(start, end) ?? [],
    record: ({ selection, index }: { selection: number; index: number }): Row | undefined =>
      results[selection]?.[index],
  };
});
