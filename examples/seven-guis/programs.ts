import type { ScenePrograms } from 'casement';
import type { app } from './app.ts';
import { cells } from './cells/cells.ts';
import { circles } from './circles.ts';
import { counter } from './counter.ts';
import { crud } from './crud.ts';
import { flights } from './flights.ts';
import { launcher } from './launcher.ts';
import { temperature } from './temperature.ts';
import { timer } from './timer.ts';

/** The program that each scene's windows run. */
export const programs: ScenePrograms<typeof app> = {
  launcher: () => launcher,
  counter: () => counter,
  temperature: () => temperature,
  flights: () => flights,
  timer: () => timer,
  crud: () => crud,
  circles: () => circles,
  cells: () => cells,
};
