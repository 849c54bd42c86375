import { runApp } from 'casement/main';
import { app } from './app.ts';

void runApp(app, { spare: false }).windows.open(app.scenes.pong);
