import type { ScenePrograms } from 'casement';
import type { app } from './app.ts';

/** Each scene's program, loaded only by the windows that show it. */
export const programs: ScenePrograms<typeof app> = {
  home: () => import('./home/home.ts').then((module) => module.home),
  table: () => import('./table/program.ts').then((module) => module.tableProgram),
  chart: () => import('./chart/program.ts').then((module) => module.chartProgram),
  record: () => import('./record/record.ts').then((module) => module.record),
  notes: () => import('./notes/program.ts').then((module) => module.notesProgram),
  settings: () => import('./settings/settings.ts').then((module) => module.settingsProgram),
};
