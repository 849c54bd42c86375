import { runScenes } from 'casement';
import { app } from './app.ts';
import { programs } from './programs.ts';

runScenes(app, programs);
