import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DevRun } from '../bench/harness/dev-run.ts';
import { activate, desktopWindows, xdotool } from './desktop.ts';
import { test as base, expect } from './fixtures.ts';

/** Some steps wait for a build, or for Electron to start. */
const SLOW = { timeout: 30_000 };

const test = base.extend({
  async dev({ folder }, use, testInfo) {
    const dev = new DevRun('e2e/edited', folder);
    await use(dev);
    await dev.stop();
    if (testInfo.status !== testInfo.expectedStatus) console.log(dev.output);
  },
});

// Each starts the bundler and Electron, some several times.
test.slow();

const ENV = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: process.env.CASEMENT_ELECTRON_DIST };

/** While a window's page is starting again, it has no tree to read. */
const shows = (ui, id, text) =>
  expect(() => expect(ui.node(id).text).toEqual(text)).toPass({ ...SLOW, intervals: [50] });
const lacks = (ui, id) => expect.poll(() => ui.find({ id }), SLOW).toEqual([]);
const prints = (dev, text) => expect.poll(() => dev.output, SLOW).toContain(text);

async function restarted(dev, app) {
  await expect.poll(() => app.hasEnded, SLOW).toBe(true);
  return dev.connect();
}

test('an edit shows in every window, which keeps its model, focus, caret, scroll and workers', async ({ dev }) => {
  dev.start(ENV);
  const app = await dev.connect();
  const home = await app.window('home', SLOW);
  const note = await app.open('note');
  await note.fill('text', 'unsaved');
  await home.press('add');
  await home.press('worker');
  await home.wheel('rows', { y: 300 });
  await home.click('name');
  await home.type('ac');
  await home.keys('ArrowLeft');
  const { bounds } = home.node('row.20');

  await test.step('a module that a lazy scene shares, saved by renaming', async () => {
    const code = `import { text } from 'casement';\r\nimport { Check } from 'lucide';\r\nimport { parse } from 'papaparse';
      export const banner = () => text({ id: 'banner' }, parse('second banner').data[0][0] + Check.length);`;
    writeFileSync(join(dev.folder, 'banner.tmp'), `\uFEFF${code}`);
    renameSync(join(dev.folder, 'banner.tmp'), join(dev.folder, 'banner.ts'));
    await shows(home, 'banner', 'second banner1');
    await shows(note, 'banner', 'second banner1');
    expect(note.node('text').value).toBe('unsaved');
  });

  await test.step('a widget around the field and the scroller, and an undo', async () => {
    dev.edit('frame.ts', 'first', 'second');
    await shows(home, 'frame', 'second frame');
    dev.edit('frame.ts', 'second', 'first');
    await shows(home, 'frame', 'first frame');
    await home.type('b');
    expect(home.node('name').value).toBe('abc');
    expect(home.node('row.20').bounds).toEqual(bounds);
  });

  await test.step('update', async () => {
    dev.edit('home.ts', 'count + 1 }', 'count + 10 }');
    dev.edit('home.ts', 'Count:', 'Total:');
    await shows(home, 'count', 'Total: 1');
    await home.press('add');
    await home.press('worker');
    expect([home.node('count').text, home.node('answer').text]).toEqual(['Total: 11', 'first worker, call 2']);
  });

  await test.step('a worker', async () => {
    dev.edit('tally.worker.ts', 'first', 'second');
    await expect
      .poll(() => home.press('worker').then(() => home.node('answer').text), SLOW)
      .toBe('second worker, call 1');
    expect(home.node('count').text).toBe('Total: 11');
  });

  await test.step('a window from a spare that loaded before the edit starts with the new init', async () => {
    dev.edit('notes.ts', "init: () => [{ text: '' }]", "init: () => [{ text: '', read: 'new init' }]");
    dev.edit('banner.ts', 'second', 'third');
    await shows(home, 'banner', 'third banner1');
    const later = await app.open('note');
    expect([later.node('banner').text, later.node('read').text]).toEqual(['third banner1', 'new init']);
  });

  await test.step('a view that the model does not suit', async () => {
    dev.edit('home.ts', '${model.count}', '${model.totals.all}');
    await shows(home, 'casement.error.message', expect.stringContaining("reading 'all'"));
    dev.edit('home.ts', '${model.totals.all}', '${model.count}!');
    await shows(home, 'count', 'Total: 11!');
    await lacks(home, 'casement.error');

    dev.edit('home.ts', '{ count: 0,', '{ totals: { all: 7 }, count: 0,');
    dev.edit('home.ts', '${model.count}!', '${model.totals.all}');
    await home.waitFor('casement.error.restart', {}, SLOW);
    await home.press('casement.error.restart').catch(() => {});
    await shows(home, 'count', 'Total: 7');
  });

  await note.fill('text', '');
  await app.quit();
  expect(await dev.exited).toBe(0);
});

test('an edit to main restarts the app with its windows, and asks only about work that would be lost', async ({
  dev,
  file,
}) => {
  dev.start(ENV, [], [file('draft.txt', 'from the file')]);
  let app = await dev.connect();
  await shows(await app.window('draft', SLOW), 'read', 'from the file');
  const note = await app.open('note');
  await note.fill('text', 'unsaved');
  await note.close();
  await note.waitFor('discard');

  dev.edit('main.ts', 'first', 'second');
  app = await restarted(dev, app);
  const draft = await app.window('draft', SLOW);
  await shows(draft, 'read', 'from the file');
  expect((await app.window('note', SLOW)).node('text').value).toBe('unsaved');
  await expect.poll(async () => new Set(await desktopWindows())).toEqual(new Set(['Draft', 'Note']));

  await (await app.window('note')).fill('text', '');
  await draft.fill('text', 'only in the model');
  dev.edit('oracle.utility.ts', 'first', 'second');
  await draft.waitFor('keep', {}, SLOW);
  await draft.press('keep');
  await prints(dev, 'Not restarted');
  expect(draft.node('text').value).toBe('only in the model');

  await draft.fill('text', '');
  dev.edit('app.ts', "'Home'", "'House'");
  app = await restarted(dev, app);
  const home = await app.open('home');
  expect(home.title).toBe('House');
  await home.press('main');
  expect(home.node('answer').text).toBe('second main');
  await home.press('utility');
  expect(home.node('answer').text).toBe('second utility');

  await (await app.window('note')).fill('text', 'typed just before Ctrl+C');
  expect(await dev.stop('SIGINT')).toBe(130);
  dev.start(ENV);
  app = await dev.connect();
  expect((await app.window('note', SLOW)).node('text').value).toBe('typed just before Ctrl+C');
  await dev.stop('SIGKILL');
  expect(await desktopWindows()).toEqual([]);
});

test('errors show in the terminal and the window from the first start, and go when they are fixed', async ({ dev }) => {
  dev.edit('main.ts', 'runApp(app, {', 'runApp(app, {{');
  dev.edit('banner.ts', "'first banner')", "'first banner'");
  dev.start(ENV);
  await prints(dev, 'main.ts:5:');
  await prints(dev, 'banner.ts:3:');
  dev.edit('main.ts', 'runApp(app, {{', 'missing(); runApp(app, {');
  await prints(dev, 'missing is not defined');
  dev.edit('main.ts', 'missing(); ', '');

  const app = await dev.connect();
  const home = await app.window('home', SLOW);
  const panel = await home.waitFor('casement.build', {}, SLOW);
  expect(panel).toMatchObject({
    role: 'alertdialog',
    description: expect.stringMatching(/^banner\.ts:3:\d+: Expected/),
  });
  expect(await home.audit()).toEqual([]);
  dev.edit('banner.ts', "'first banner'", "'first banner')");
  await shows(home, 'banner', 'first banner');
  await home.press('add');
  await home.click('name');

  dev.edit('banner.ts', 'export', "import './later.ts';\nexport");
  expect((await home.waitFor('casement.build', {}, SLOW)).description).toMatch(/^banner\.ts:3:\d+: .*later\.ts/);
  writeFileSync(join(dev.folder, 'later.ts'), "throw new Error('thrown as it loads');");
  await shows(home, 'casement.error.message', 'thrown as it loads');
  dev.edit('later.ts', 'throw ', '');
  await lacks(home, 'casement.error');
  expect([home.node('count').text, home.focused().id]).toEqual(['Count: 1', 'name']);

  await activate('Home');
  await xdotool('key', 'ctrl+shift+r');
  await shows(home, 'count', 'Count: 0');
});

test("--remote reaches the DevTools console and not the page, and the exit code is the app's", async ({ dev }) => {
  // It evaluates in each of the page's contexts, as the console does.
  const probe = `const host = runApp(app, { channels: { greet: async (_, { window }) => {
      const { debugger: tools } = host.browserWindowOf(window).webContents;
      const contexts = [];
      tools.on('message', (_, method, { context }) => method === 'Runtime.executionContextCreated' && contexts.push(context));
      await tools.sendCommand('Runtime.enable');
      const expression = 'globalThis.remote?.getCurrentWindow().getTitle()';
      const read = async ({ id, name }) => name + ': ' + (await tools.sendCommand('Runtime.evaluate', { expression, contextId: id })).result.value;
      return (await Promise.all(contexts.map(read))).sort().join();
    }, ask: () => process.exit(3) } }); ({`;
  dev.edit('main.ts', 'runApp(app, {', probe);
  dev.start(ENV, ['--remote']);
  const home = await (await dev.connect()).window('home', SLOW);
  await home.press('main');
  expect(home.node('answer').text).toBe(': undefined,Electron Isolated Context: Home');
  await activate('Home');
  await xdotool('key', 'ctrl+shift+j');
  await expect.poll(desktopWindows, SLOW).toContainEqual(expect.stringContaining('Developer Tools'));
  await home.press('utility').catch(() => {});
  expect(await dev.exited).toBe(3);
});
