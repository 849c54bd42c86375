import { runApp } from 'casement/main';
import { app, sceneFor } from './app.ts';

const workbench = runApp(app, { openFile: (file, host) => host.windows.open(sceneFor(file), { file }) });

workbench.on('route', ({ url }) => {
  if (/^workbench:\/\/sample\/?$/i.test(url)) void workbench.windows.open(app.scenes.table, {});
});
