import { type FileGrant, readFile, ServiceError, type WorkerContext } from 'casement';
import { describeColumns, shorten } from './columns.ts';
import { decode } from './decode.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { parse, type Sheet } from './parse.ts';
import { sampleSheet } from './sample.ts';
import { Selections } from './selections.ts';
import type { LoadedTable, Query, Row, Selection } from './types.ts';

/** The part of the progress bar that reading takes. Parsing takes the rest. */
const READING_SHARE = 0.25;

/** What a window can ask about its table. */
export type TableTasks = {
  /** Opens a file, or the sample if there is none. Progress runs from 0 to 1. */
  load(input: { file?: FileGrant }, context: WorkerContext<number>): Promise<LoadedTable>;
  query(query: Query, context: WorkerContext): Promise<Selection>;
  rows(input: { selection: number; start: number; end: number }, context: WorkerContext): Promise<readonly Row[]>;
  countMatches(
    input: { selection: number; query: string; start: number; end: number },
    context: WorkerContext,
  ): Promise<number>;
  record(input: { selection: number; index: number }, context: WorkerContext): Promise<Row | undefined>;
  /** Rows with their cells whole, as spreadsheets put them on the clipboard. */
  text(input: { selection: number; start: number; end: number }, context: WorkerContext): Promise<string>;
};

export function createTasks(): TableTasks {
  let selections: Selections | undefined;
  return {
    async load({ file }, context) {
      const sheet = file ? await readSheet(file, context) : sampleSheet();
      const { columns, decimalMark } = await describeColumns(sheet, context.pause);
      const loaded = new Selections(sheet.table, decimalMark);
      const all = await loaded.select({ filter: '' }, context.pause);
      selections = loaded;
      return { columns, titleLines: sheet.titleLines.map(shorten), all };
    },
    async query(query, { pause }) {
      if (!selections) throw new ServiceError('unavailable', 'No table is open.');
      return selections.select(query, pause);
    },
    rows: async ({ selection, start, end }, { pause }) => selections?.rows(selection, start, end, pause) ?? [],
    countMatches: async ({ selection, query, start, end }, { pause }) =>
      selections?.countMatches(selection, query, start, end, pause) ?? 0,
    record: async ({ selection, index }, { pause }) => selections?.record(selection, index, pause),
    text: async ({ selection, start, end }, { pause }) => selections?.text(selection, start, end, pause) ?? '',
  };
}

export async function readSheet(file: FileGrant, context: WorkerContext<number>): Promise<Sheet> {
  let reported = 0;
  const report = (share: number): void => {
    const percent = Math.floor(share * 100);
    if (percent > reported) context.progress((reported = percent) / 100);
  };
  const onProgress = (read: number, total: number): void => report((read / total) * READING_SHARE);
  const text = decode(await readFile(context, file, { maxBytes: MAX_FILE_BYTES, onProgress }));
  return parse(text, {
    pause: context.pause,
    progress: (share) => report(READING_SHARE + share * (1 - READING_SHARE)),
  });
}
