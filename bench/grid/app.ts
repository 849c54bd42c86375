import { defineApp } from '../../shared/index.ts';

export const app = defineApp({ scenes: { grid: { title: 'Grid', width: 1280, height: 800 } }, primary: 'grid' });
