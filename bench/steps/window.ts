import { runScenes } from '../../renderer/index.ts';
import { app } from './app.ts';
import { programs } from './programs.ts';

runScenes(app, programs);
