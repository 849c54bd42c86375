import { defineWorker, type FileGrant, ServiceError, type WorkerContext } from 'casement';
import { createTasks } from '../data/tasks.ts';

/** Finds one record in its file again, for a window that is restored. It keeps nothing else of the table. */
export default defineWorker(() => ({
  async fields({ file, number }: { file?: FileGrant; number: number }, context: WorkerContext<number>) {
    const tasks = createTasks();
    const { columns, all } = await tasks.load({ file }, context);
    const row = await tasks.record({ selection: all.id, index: number - 1 }, context);
    if (!row) throw new ServiceError('not-found', 'The file no longer has this record.');
    return columns.map(({ name }, index) => ({ name, value: row.cells[index] ?? '' }));
  },
}));
