import { runApp } from 'casement/main';
import { sceneFor } from '../../../examples/workbench/app.ts';
import { app } from './app.ts';

const host = runApp(app);

Object.assign(globalThis, {
  openFile(path: string) {
    const file = host.grants.issue(path);
    return host.windows.open(sceneFor(file), { file });
  },
});
