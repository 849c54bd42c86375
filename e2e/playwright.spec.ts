import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'casement/playwright';
import { PNG } from 'pngjs';
import { ROOT } from '../scripts/root.ts';
import { people } from './fixtures.ts';
import { outerEnvironment } from './nested-run.ts';

const EDITOR = { appFolder: 'e2e/apps/driver' };

test.use({ appFolder: 'examples/workbench' });

test('the driver and stock locators share Workbench’s windows, and a second launch has the profile', async ({
  app,
  launchApp,
}, info) => {
  writeFileSync(info.outputPath('people.csv'), people(50));
  const home = await app.window('home');
  await app.answerDialog({ files: [info.outputPath('people.csv')] });
  await home.page.getByRole('button', { name: /^Open/ }).click();

  const table = await app.window('table', { title: 'people.csv' });
  await table.fill('table.filter', 'Oslo');
  await expect(table.page.getByRole('status')).toHaveText('10 of 50 rows');
  await table.page.getByRole('gridcell', { name: 'Person 7', exact: true }).click();
  await table.waitFor('table.grid.7', { selected: true });
  await table.choose('record');
  await expect((await app.window('record')).page.getByRole('definition').nth(1)).toHaveText('Person 7');

  const ended = app.electron.waitForEvent('close');
  await app.quit();
  await ended;
  const again = await launchApp();
  expect((await again.window('table')).node('table.filter').value).toBe('Oslo');
});

test('each test has a fresh profile, and the app gets its arguments', async ({ launchApp }, info) => {
  writeFileSync(info.outputPath('given.csv'), people(3));
  const app = await launchApp({ appArgs: [info.outputPath('given.csv')] });
  expect(app.windows.map(({ title }) => title)).toEqual(['given.csv']);
});

test('a dialog that main shows as it starts is scripted too', async ({ launchApp }) => {
  const options = { ...EDITOR, appEnv: { ASK_AT_START: 'Update?' } };
  const app = await launchApp({ ...options, dialogs: [{ button: 'No' }] });
  expect(app.dialogs).toMatchObject([{ message: 'Update?', answer: { button: 'No' } }]);
  await app.close();
  await expect(launchApp(options)).rejects.toThrow('The message box "Update?"');
});

test('the app ends even while it holds a close', async ({ launchApp }) => {
  const app = await launchApp(EDITOR);
  const editor = await app.window('editor');
  await editor.fill('text', 'unsaved');
  await app.quit();
  await editor.waitFor('stay');
  const child = app.electron.process();
  await app.close();
  expect(child.exitCode).toBe(0);
});

test('no process of a crashed app is left to write to its profile', async ({ launchApp }) => {
  test.skip(process.platform === 'win32', 'It holds a process with a signal.');
  const app = await launchApp({ appFolder: 'examples/counter' });
  const child = app.electron.process();
  const metrics = await app.electron.evaluate((electron) => electron.app.getAppMetrics());
  process.kill(metrics.find(({ name }) => name === 'Network Service').pid, 'SIGSTOP');
  const lost = app.electron.context().waitForEvent('close');
  child.kill('SIGKILL');
  await lost;
  await app.close();
  // Each of the app's processes holds this pipe.
  expect(child.stderr.readableEnded).toBe(true);
});

test('an error that the test takes does not fail it, even after its panel has gone', async ({ launchApp }) => {
  const app = await launchApp(EDITOR);
  const editor = await app.window('editor');
  for (let count = 0; count < 2; count++) {
    await editor.fill('text', 'throw');
    await editor.press('casement.error.dismiss');
  }
  expect(await app.takeErrors()).toEqual(['Out of ink', 'Out of ink']);
});

test('a build that is missing or is for release is refused with advice', async ({ launchApp }) => {
  await expect(launchApp({ appFolder: 'docs' })).rejects.toThrow(/no development build.*casement build --development/);
  await expect(launchApp({ appBuild: 'dist/examples/workbench' })).rejects.toThrow('is a release build');
});

test('a failure names the nearest ids, and attaches each window’s redacted tree and picture', async () => {
  test.slow();
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const args = [cli, 'test', '-c', 'e2e/failing', '--output', test.info().outputPath('nested')];
  // That run names no executable, so it takes the one that the `electron` package points to.
  const env = { ...outerEnvironment(), ELECTRON_OVERRIDE_DIST_PATH: process.env.CASEMENT_ELECTRON_DIST };
  const json = await new Promise((done) => execFile(process.execPath, args, { cwd: ROOT, env }, (_, out) => done(out)));
  const results = JSON.parse(json).suites[0].specs.map(({ tests }) => tests[0].results[0]);

  expect(results.map(({ status, errors }) => [status, errors.map(({ message }) => message).join()])).toEqual(
    [
      /The nearest are: saveAs/,
      /No node has the id "reslt". The nearest are: result/,
      /A page threw an error that nothing caught.*Out of cheese/,
      /The message box "Sure\?".*had no answer/,
      /A program threw "Out of ink"/,
    ].map((message) => ['failed', expect.stringMatching(message)]),
  );
  const attached = (result, name) => result.attachments.find((each) => each.name === name)?.path;
  for (const result of results) expect(existsSync(attached(result, '1-editor.png'))).toBe(true);
  const read = (name) => readFileSync(attached(results[0], name));
  expect(String(read('1-editor.txt'))).toContain('key [redacted]');
  expect(String(read('1-editor.txt'))).not.toContain('abcdefgh');
  expect(readFileSync(attached(results[4], 'app.log'), 'utf8')).toMatch(/Out of ink\s+at /);
  expect(String(read('2-plain.txt'))).toContain('Quit');
  expect(PNG.sync.read(read('2-plain.png'))).toMatchObject({ width: 300, height: 200 });
});

test('evaluate answers while main is busy and collects garbage', async ({ launchApp }) => {
  const { electron: app } = await launchApp({ appFolder: 'examples/counter' });
  await app.evaluate(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    const collect = process.getBuiltinModule('node:vm').runInNewContext('gc');
    const work = async () => {
      for (const end = Date.now() + 300; Date.now() < end; await Promise.resolve()) collect();
      globalThis.hasCollected = true;
    };
    setTimeout(() => void work());
  });
  await expect.poll(() => app.evaluate(() => globalThis.hasCollected), { intervals: [1] }).toBe(true);
  const helpers = {
    nameOf(this: void, electron) {
      return electron.app.getName();
    },
  };
  expect(await app.evaluate(helpers.nameOf)).toBe('Counter');
});
