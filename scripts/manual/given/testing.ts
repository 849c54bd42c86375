import { defineApp, type Program, type ScenePrograms } from 'casement';
import type { AppDriver } from 'casement/testing';

export declare const app: AppDriver, counter: Program<number, { type: 'add' }>;
export const myApp = defineApp({ scenes: { home: { title: 'Home' } }, primary: 'home' });
export declare const programs: ScenePrograms<typeof myApp>;
