import { defineWorker } from 'casement';
import { createTasks } from './tasks.ts';

/** Holds one window's table, off the window's thread. */
export default defineWorker(createTasks);
