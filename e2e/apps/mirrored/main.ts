import { runApp } from 'casement/main';
import { app } from './app.ts';

runApp(app, { openFile: (file, host) => host.windows.open(app.scenes.table, { file }) });
