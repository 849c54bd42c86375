import { runApp } from 'casement/main';
import { app } from './app.ts';

runApp(app);
