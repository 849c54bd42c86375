import { runScenes } from 'casement';
import { programs } from '../../../examples/workbench/programs.ts';
import { app } from './app.ts';

// Workbench, with nothing changed but its language.
const inArabic = (load) => async () => ({ ...(await load()), language: () => 'ar' });
const { home, table, record, settings } = programs;

runScenes(app, {
  home: inArabic(home),
  table: inArabic(table),
  record: inArabic(record),
  settings: inArabic(settings),
});
