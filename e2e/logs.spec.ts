import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, windowTitled } from './fixtures.ts';
import { openReader } from './reader.ts';
import { killApp } from './windows.ts';

/** Gives a function that reads the app's log. */
async function logOf(app) {
  const file = join(await app.evaluate(({ app: electron }) => electron.getPath('logs')), 'main.log');
  return () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
}

test.skip(process.platform === 'darwin', 'There, all profiles share one log.');

test('a run that ended without quitting is logged by the next, and one that quit is not', async ({ launch }) => {
  const start = async () => {
    const app = await launch('counter');
    await windowTitled(app, 'Counter');
    return app;
  };
  await (await start()).close();
  await killApp(await start());
  const app = await start();
  const log = await logOf(app);
  await app.close();
  expect(log().match(/The last run did not quit/g)).toHaveLength(1);
});

test('a release build masks a password in the error panel and in the log', async ({ launch }) => {
  const { app, page, set } = await openReader(launch);
  await set({ parts: ['password'] });
  await page.getByLabel('Password').fill('hunter2');
  await set({ parts: ['password', 'failing'] });
  await expect(page.getByTestId('casement.error.message')).toHaveText('[redacted] was refused');
  const log = await logOf(app);
  await expect.poll(log).toContain('[redacted] was refused');
  expect(log()).not.toContain('hunter2');
});
