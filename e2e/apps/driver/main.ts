import { runApp } from 'casement/main';
import { dialog, app as electron } from 'electron';
import { app } from './app.ts';

runApp(app);

if (process.env.ASK_AT_START)
  void electron.whenReady().then(() => {
    setImmediate(() => dialog.showMessageBoxSync({ message: process.env.ASK_AT_START, buttons: ['Yes', 'No'] }));
  });
