import { runScenes } from 'casement';
import { app } from './app.ts';
import { home } from './home.ts';

runScenes(app, {
  home: () => home,
  note: () => import('./notes.ts').then((module) => module.note),
  draft: () => import('./notes.ts').then((module) => module.draft),
});
