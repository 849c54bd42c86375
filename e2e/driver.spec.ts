import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { sandboxArguments } from '../scripts/electron.ts';
import { ROOT } from '../scripts/root.ts';
import { connectToApp } from '../testing/remote/connect.ts';
import { expect, test } from './fixtures.ts';

test('the driver works a real app across two windows', async ({ folder }) => {
  const pointer = join(folder, 'channel');
  const electron = await _electron.launch({
    executablePath: process.env.CASEMENT_ELECTRON_EXECUTABLE,
    args: [...sandboxArguments(), join(ROOT, 'examples/workbench/.casement/development'), `--user-data-dir=${folder}`],
    env: { ...process.env, CASEMENT_CHANNEL: pointer },
  });
  let app;
  await expect.poll(async () => !!(app = await connectToApp(pointer))).toBe(true);
  const home = await app.window('home');
  await home.press(home.find({ role: 'button' }).find(({ name }) => /sample/i.test(name)));
  const table = await app.window('table');
  const [filter] = table.find({ role: 'searchbox' });
  const { generation } = table;
  await table.fill(filter, 'zzzz');
  expect(table.find({ role: 'gridcell' })).toEqual([]);
  expect(table.read(generation).kind).toBe('delta');
  expect((await table.screenshot()).length).toBeGreaterThan(1000);
  await table.close();
  await home.close();
  await electron.close();
});
