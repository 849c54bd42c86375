import { runApp } from 'casement/main';
import { app } from './app.ts';
import database from './database.utility.ts';

runApp(app, {
  channels: {
    check(password) {
      void Promise.reject(new Error(`Nobody waits for ${password}`));
      throw new Error(`Main refuses ${password}`);
    },
    connect: database.handler('connect'),
  },
});
