import type { ScenePrograms } from 'casement';
import { about } from './about.ts';
import type { app } from './app.ts';
import { control } from './control/control.ts';
import { note } from './note.ts';
import { palette, tally } from './tally.ts';

export const programs: ScenePrograms<typeof app> = {
  control: () => control,
  tally: () => tally,
  note: () => note,
  palette: () => palette,
  about: () => about,
  platform: () => import('./platform/platform.ts').then((module) => module.platform),
};
