import type { ScenePrograms } from 'casement';
import type { app } from './app.ts';
import { counter } from './counter.ts';

export const programs: ScenePrograms<typeof app> = { counter: () => counter };
