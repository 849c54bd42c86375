import type { ScenePrograms } from 'casement';
import type { app } from './app.ts';
import { gallery } from './gallery.ts';

export const programs: ScenePrograms<typeof app> = { gallery: () => gallery };
