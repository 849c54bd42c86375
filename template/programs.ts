import type { ScenePrograms } from 'casement';
import type { app } from './app.ts';
import { checklist } from './checklist.ts';
import { summary } from './summary.ts';

/** The program that each scene's windows run. */
export const programs: ScenePrograms<typeof app> = { checklist: () => checklist, summary: () => summary };
