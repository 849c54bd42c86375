import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../shared/limits.ts';
import { expect, test, windowTitled } from './fixtures.ts';

test('windows outlive a loop through a store, a loop through promises, and a view that is too deep', async ({
  launch,
}) => {
  const app = await launch('runaway');
  const [ping, pong] = [await windowTitled(app, 'Ping'), await windowTitled(app, 'Pong')];
  const log = join(await app.evaluate(({ app: electron }) => electron.getPath('logs')), 'main.log');
  await ping.getByTestId('serve').click();
  await expect(() => expect(readFileSync(log, 'utf8')).toContain('A loop through store "rally" was stopped')).toPass();

  const refuses = async (id, message) => {
    await ping.getByTestId(id).click();
    await expect(ping.getByRole('alertdialog')).toContainText(message);
    await ping.getByTestId('casement.error.dismiss').click();
  };
  await refuses('loop', 'A loop of messages was stopped');
  await ping.getByTestId('nest').click();
  await refuses('nest', 'nested 256 deep');
  await expect(ping.getByRole('group', { name: 'Level' })).toHaveCount(250);
  for (const page of [ping, pong]) await expect(page.getByTestId('rally')).toHaveText(String(LIMITS.storeEchoes + 1));
});
