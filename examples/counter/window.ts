import { runScenes } from 'casement';
import { app } from './app.ts';
import { counter } from './counter.ts';

runScenes(app, { counter: () => counter });
