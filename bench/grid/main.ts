import { runApp } from '../../main/index.ts';
import { app } from './app.ts';

runApp(app);
