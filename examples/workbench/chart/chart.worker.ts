import { defineWorker, type FileGrant, ServiceError, type WorkerContext } from 'casement';
import { describeColumns } from '../data/columns.ts';
import { sampleSheet } from '../data/sample.ts';
import { readSheet } from '../data/tasks.ts';
import { Dataset } from './dataset.ts';
import type { Request, Series, Source } from './types.ts';

/** Reads the file for itself, so that no row passes between windows and the chart outlives its table. */
export default defineWorker(() => {
  let dataset: Dataset | undefined;
  return {
    async load({ file }: { file?: FileGrant }, context: WorkerContext<number>): Promise<Source> {
      const sheet = file ? await readSheet(file, context) : sampleSheet();
      const { columns, decimalMark } = await describeColumns(sheet, context.pause, true);
      dataset = new Dataset(sheet.table, columns, decimalMark);
      return { fields: dataset.fields, total: sheet.table.rowCount };
    },
    async series(request: Request, { pause }: WorkerContext): Promise<Series> {
      if (!dataset) throw new ServiceError('unavailable', 'No table is open.');
      return dataset.series(request, pause);
    },
  };
});
