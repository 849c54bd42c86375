import { runApp } from 'casement/main';
import { app, sceneFor } from './app.ts';

runApp(app, { openFile: (file, host) => host.windows.open(sceneFor(file), { file }) });
