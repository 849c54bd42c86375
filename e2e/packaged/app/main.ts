import { runApp } from 'casement/main';
import { startUpdates } from 'casement/updates';
import { app } from './app.ts';

const actions = {
  Store: () => host.secrets.set('token', 'correct horse 🐎').then(() => 'stored'),
  Read: () => host.secrets.get('token'),
  Check: () => updates.check(),
  Restart: () => updates.restart(),
  Reject: () => void Promise.reject(new Error('Nobody waits for this')),
  Throw: () =>
    void setImmediate(() => {
      throw new Error('Nobody catches this');
    }),
};

const host = runApp(app, {
  channels: { act: async (action) => `${action}: ${JSON.stringify(await actions[action]())}` },
});
const updates = startUpdates(host, {
  automatic: process.argv.includes('--automatic'),
  onChange: ({ status }) => console.log(`Update ${status}`),
});
