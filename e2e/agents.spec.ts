import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { connectMcp, lookUpOrder, openThroughMenus, WORKBENCH } from '../cli/cli.fixture.ts';
import { DEVELOPMENT_BUILD } from '../shared/automation/protocol.ts';
import { expect, test as base, titles, windowTitled } from './fixtures.ts';

const test = base.extend({
  /** A development build of Workbench, and an MCP client that has attached to it. */
  async agent({ folder, launch }, use) {
    const env = { CASEMENT_CHANNEL: join(folder, 'channel') };
    const electron = await launch(join(WORKBENCH, DEVELOPMENT_BUILD), [], env);
    const connection = await connectMcp(WORKBENCH, env);
    await windowTitled(electron, 'Workbench');
    await expect.poll(() => existsSync(env.CASEMENT_CHANNEL)).toBe(true);
    await use({ ...connection, electron, opened: await connection.call('open', { wait: 30_000 }) });
    await connection.client.close();
  },
});

test.use({ spare: true });

test('the SDK’s MCP client works across the windows of a running app, and through its native menus and a dialog', async ({
  agent,
  file,
}) => {
  const { client, call, electron, opened } = agent;
  expect(opened).toContain('Attached to the running app');
  const { table, customer } = await lookUpOrder(call, opened);
  expect([customer, table]).toEqual(['Kasia Nowak', expect.stringContaining('rows=25000')]);
  await expect((await windowTitled(electron, 'Record 2,345 – Sample orders')).getByText(customer)).toBeVisible();

  const [, image] = (await client.callTool({ name: 'screenshot', arguments: {} })).content;
  expect(PNG.sync.read(Buffer.from(image.data, 'base64')).width).toBe(520);
  expect(await call('close', { window: 'record' })).toMatch(/^closed window \d+ record/);

  await call('close', { window: 'table' });
  const { record } = await openThroughMenus(call, file('cities.csv', 'City,Size\nOslo,7\n'));
  expect(record).toContain('definition "Oslo"');
  expect(await call('act', { action: { type: 'release-dialogs' } })).toContain('shown again');
});

test('a session never ends a running app, and says when it has ended', async ({ agent }) => {
  const { call, electron } = agent;
  await expect(call('advance', { milliseconds: 1 })).rejects.toThrow(/^unsupported: .*headless/);
  await expect(call('close', { window: 'home' })).rejects.toThrow(/^last-window/);
  expect(await call('close')).toContain('still running');
  expect(await titles(electron)).toEqual(['Workbench']);

  expect(await call('open', { mode: 'running', scene: 'settings', width: 500, wait: 30_000 })).toContain('"Settings"');
  expect(await call('screenshot')).toContain('size=500x340');
  await electron.close();
  await expect.poll(() => call('snapshot').catch(String)).toContain('not-running');
  expect(await call('open')).toContain('Started the app headless');
});
