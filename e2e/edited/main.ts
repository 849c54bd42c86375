import { runApp } from 'casement/main';
import { app } from './app.ts';
import oracle from './oracle.utility.ts';

runApp(app, {
  channels: { greet: () => 'first main', ask: oracle.handler('ask') },
  openFile: (file, host) => host.windows.open(app.scenes.draft, { file }),
});
