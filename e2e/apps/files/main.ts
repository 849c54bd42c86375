import { runApp } from 'casement/main';
import { app } from './app.ts';

runApp(app, { openFile: (file) => Object.assign(globalThis, { opened: file }) });
