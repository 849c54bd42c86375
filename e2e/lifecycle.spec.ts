import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { activate, desktopWindows, pressCloseButton, xdotool } from './desktop.ts';
import { expect, launchArguments, test, titles, windowTitled } from './fixtures.ts';
import { countWindowsOnceSpareIsDue, hang, launchControl, native, storedWindows, waitForSpare } from './windows.ts';

test.use({ spare: true });

test.skip(process.platform !== 'linux', 'These drive the window manager with wmctrl and xdotool.');

test('every window action reaches the desktop, and the registry follows', async ({ launch }) => {
  const { app, control, press, open, completions, rowOf } = await launchControl(launch);
  await open('Large tally');
  const row = rowOf('Large tally');
  await expect(row).toContainText(/520 × 360\s*100%\s*visible\s*focused/);
  await expect(control.getByText('In the foreground')).toBeVisible();

  await press('Enlarge');
  await expect(row).toContainText('560 × 390');
  await press('Minimize');
  await expect(row).toContainText('minimized');
  await press('Show');
  await expect(row).toContainText('visible');
  await activate('Control');
  await expect(rowOf('Control')).toContainText('primary, focused');
  await press('Focus');
  await press('Make primary');
  await expect(row).toContainText('primary, focused');
  await press('Close');
  await expect(rowOf('Control')).toContainText('primary');
  await expect.poll(() => titles(app)).toEqual(['Control']);

  for (const name of ['Focus', 'Unknown scene', 'Bad payload']) await press(name);
  await expect(completions).toHaveText([
    /#11 open: rejected \(bad-payload\)/,
    /#10 open: rejected \(unknown-scene\)/,
    /#9 focus: rejected \(no-window\)/,
    ...['close', 'set-primary', 'focus', 'show', 'minimize', 'resize'].map(
      (action, n) => `#${8 - n} ${action}: updated window 2`,
    ),
    '#2 open: opened window 2',
  ]);

  await native(app, 'Control', (window) => window.maximize());
  await expect(rowOf('Control')).toContainText('1920 ×');
  await native(app, 'Control', (window) => window.minimize());
  await expect(control.getByText('In the background')).toBeAttached();
});

test('a window from the spare has the scene’s size, limits and theme in its first frame, and a spare keeps no app alive', async ({
  launch,
}) => {
  const { app, control, open } = await launchControl(launch);
  await waitForSpare(app);
  await expect(control.getByRole('grid')).toHaveAttribute('aria-rowcount', '2');
  expect(await desktopWindows()).toEqual(['Control']);
  const spare = await app.evaluate(({ BrowserWindow, nativeTheme }) => {
    nativeTheme.themeSource = 'dark';
    const window = BrowserWindow.getAllWindows().find((each) => !each.isVisible());
    globalThis.atShow = new Promise((resolve) =>
      window.once('show', () => {
        const page = `[document.querySelector('main, [role=main]').offsetWidth, document.querySelector('canvas').getContext('2d').getImageData(1, 1, 1, 1).data[0]]`;
        resolve(Promise.all([window.getBackgroundColor(), window.webContents.executeJavaScript(page)]));
      }),
    );
    return window.id;
  });
  await open('Tally');
  expect(await app.evaluate(() => globalThis.atShow)).toEqual(['#141518', [320, 0x14]]);
  expect(await native(app, 'Tally', (window) => [window.id, window.getMinimumSize(), window.getMaximumSize()])).toEqual(
    [spare, [260, 200], [640, 480]],
  );
  await waitForSpare(app);

  await pressCloseButton('Tally');
  await expect.poll(desktopWindows).toEqual(['Control']);
  const exited = once(app.process(), 'exit');
  await pressCloseButton('Control');
  expect(await exited).toEqual([0, null]);
});

test('--no-spare keeps no spare', async ({ launch }) => {
  const { app } = await launchControl(launch, ['--no-spare']);
  await expect.poll(desktopWindows).toEqual(['Control']);
  expect(await countWindowsOnceSpareIsDue(app)).toBe(1);
});

test('a window appears even if its page never draws', async ({ launch }) => {
  const { app, press } = await launchControl(launch);
  await waitForSpare(app);
  await hang(app, '');
  await press('Tally');
  await expect.poll(desktopWindows).toContain('Tally');
});

test('windows share a store, one that joins late gets its value, and a modal one blocks its parent', async ({
  launch,
}) => {
  const { app, control, open } = await launchControl(launch);
  const windows = [await open('Tally'), await open('Large tally')];
  const addFifty = (page) =>
    page
      .getByRole('button', { name: 'Add one' })
      .evaluate((button) => Array.from({ length: 50 }, () => button.click()));
  await Promise.all(windows.map(addFifty));
  await expect(control.getByText('Shared tally: 100')).toBeVisible();
  windows.push(await open('Frameless palette', 'Palette'));
  for (const page of windows) await expect(page.getByRole('status')).toHaveText('100');
  expect(new Set(await Promise.all(windows.map((page) => page.getByTestId('tally.recent').textContent()))).size).toBe(
    1,
  );

  const about = await open('Modal about box', 'About');
  const isEnabled = () => native(app, 'Control', (window) => window.isEnabled());
  expect(await isEnabled()).toBe(false);
  await about.getByRole('button', { name: 'OK' }).click();
  await expect.poll(isEnabled).toBe(true);
});

test('a frameless child moves by its drag region, and a button in that region still clicks', async ({ launch }) => {
  const { app, open, rowOf } = await launchControl(launch);
  const palette = await open('Frameless palette', 'Palette');
  await expect(rowOf('Palette')).toContainText('child of 1');
  await activate('Palette');
  const bounds = () => native(app, 'Palette', (window) => window.getContentBounds());
  const { x, y } = await bounds();
  await xdotool('mousemove', '--sync', `${x + 120}`, `${y + 18}`, 'mousedown', '1');
  // The window manager takes over after the first few pixels.
  await expect
    .poll(() => xdotool('mousemove_relative', '--sync', '10', '0').then(async () => (await bounds()).x - x), {
      intervals: [20],
    })
    .toBeGreaterThan(50);
  await xdotool('mouseup', '1');

  const [moved, button] = [await bounds(), await palette.getByRole('button', { name: 'Close' }).boundingBox()];
  await xdotool('mousemove', '--sync', `${moved.x + button.x + 14}`, `${moved.y + button.y + 14}`, 'click', '1');
  await expect.poll(() => titles(app)).toEqual(['Control']);
});

async function twoEditedNotes(launch) {
  const started = await launchControl(launch);
  const notes = [
    await started.open('Shopping note', 'Note: Shopping'),
    await started.open('Ideas note', 'Note: Ideas'),
  ];
  for (const note of notes) await note.getByRole('textbox').fill('unsaved');
  return { ...started, shopping: notes[0], ideas: notes[1] };
}

const answer = (page, name) => page.getByRole('alertdialog').getByRole('button', { name }).click();

test('a program holds the window manager’s close until the user answers', async ({ launch }) => {
  const { app, completions, ideas } = await twoEditedNotes(launch);
  await pressCloseButton('Note: Ideas');
  await expect(completions.first()).toContainText('close: rejected (held)');
  await answer(ideas, 'Cancel');
  await expect(ideas.getByRole('textbox')).toHaveValue('unsaved');
  await pressCloseButton('Note: Ideas');
  await answer(ideas, 'Close anyway');
  await expect.poll(() => titles(app)).toEqual(['Control', 'Note: Shopping']);
});

test('Quit leaves both windows open if either cancels, and goes on if both agree', async ({ launch }) => {
  const { app, press, shopping, ideas } = await twoEditedNotes(launch);
  const quit = () => app.evaluate(({ app: electron }) => electron.quit());
  await quit();
  await answer(ideas, 'Close anyway');
  await answer(shopping, 'Cancel');
  await press('Tally');
  await expect.poll(() => titles(app)).toEqual(['Control', 'Note: Ideas', 'Note: Shopping', 'Tally']);

  const exited = once(app.process(), 'exit');
  await quit();
  await answer(ideas, 'Close anyway');
  await shopping
    .getByRole('button', { name: 'Close anyway' })
    .evaluate((button) => void setTimeout(() => button.click()));
  expect(await exited).toEqual([0, null]);
});

test('the end of a Windows session waits for one quit, which the user can refuse', async ({ launch }) => {
  const { app, shopping, ideas } = await twoEditedNotes(launch);
  // Only Windows sends this event, to each window.
  const logOff = () =>
    app.evaluate(({ BrowserWindow }) => {
      let isDelayed = false;
      for (const window of BrowserWindow.getAllWindows())
        window.emit('query-session-end', { preventDefault: () => (isDelayed = true) });
      return isDelayed;
    });
  expect(await logOff()).toBe(true);
  await answer(ideas, 'Cancel');
  await expect(ideas.getByRole('alertdialog')).toHaveCount(0);
  const exited = once(app.process(), 'exit');
  await logOff();
  await answer(ideas, 'Close anyway');
  await shopping
    .getByRole('button', { name: 'Close anyway' })
    .evaluate((button) => void setTimeout(() => button.click()));
  expect(await exited).toEqual([0, null]);
});

test('a hung renderer does not block quitting', async ({ launch }) => {
  const { app, open } = await launchControl(launch);
  await (await open('Ideas note', 'Note: Ideas')).getByRole('textbox').fill('unsaved');
  await hang(app, 'Note: Ideas');
  const exited = once(app.process(), 'exit');
  await app.evaluate(({ app: electron }) => electron.quit());
  expect(await exited).toEqual([0, null]);
});

const launchAgain = (folder, example, args) =>
  promisify(execFile)(process.env.CASEMENT_ELECTRON_EXECUTABLE, launchArguments(folder, example, args), {
    cwd: folder,
  });

test('a second launch hands its files to the first, from its own folder, and ends', async ({
  launch,
  folder,
  file,
}) => {
  const app = await launch('workbench');
  file('ü b.csv', 'Fruit\nFig\n');
  await launchAgain(folder, 'workbench', ['ü b.csv']);
  await expect((await windowTitled(app, 'ü b.csv')).getByRole('gridcell')).toHaveText(['Fig']);
  await launchAgain(folder, 'workbench', []);
  await expect.poll(() => native(app, 'Workbench', (window) => window.isFocused())).toBe(true);
  expect(await titles(app)).toEqual(['Workbench', 'ü b.csv']);
});

test('links arrive exactly once, also from launches made before any window listens', async ({ launch, folder }) => {
  const app = await launch('multi-window', ['multi-window://first']);
  await Promise.all(
    ['second', 'third'].map((name) => launchAgain(folder, 'multi-window', [`multi-window://${name}?a=1`])),
  );
  const control = await windowTitled(app, 'Control');
  await launchAgain(folder, 'multi-window', ['multi-window://last']);
  await expect(control.getByText('Route multi-window://last')).toBeAttached();
  expect((await control.getByText(/^Route/).allTextContents()).sort()).toEqual(
    ['first', 'last', 'second?a=1', 'third?a=1'].map((link) => `Route multi-window://${link}`),
  );
  expect(await titles(app)).toEqual(['Control']);
});

/** Counts show a leak after a few windows. Memory outside the heap needs some hundreds. */
const WINDOWS = Number(process.env.CASEMENT_RUNS ?? 12);

test('after windows have opened and closed, processes, listeners, objects and memory are back where they were', async ({
  launch,
  folder,
}) => {
  test.setTimeout(120_000 + WINDOWS * 2000);
  const { app, control } = await launchControl(launch, ['--js-flags=--expose-gc']);
  const cycle = async (count) => {
    for (let n = 0; n < count; n++) {
      await control.evaluate(async () => {
        const until = (condition) =>
          new Promise((resolve) => {
            const observer = new MutationObserver(() => condition() && resolve(observer.disconnect()));
            observer.observe(document.body, { subtree: true, childList: true, characterData: true });
          });
        const rows = () => [...document.querySelectorAll('[role=row]')].slice(2);
        const press = (id) => document.querySelector(`[data-testid="control.${id}"]`).click();
        press('open.tally');
        await until(() => rows()[0]?.textContent.includes('visible'));
        press('close');
        await until(() => rows().length === 0);
      });
    }
    await waitForSpare(app);
  };
  const counts = () =>
    app.evaluate(({ app: electron, BrowserWindow, webContents, nativeTheme, screen, ipcMain }) => ({
      processes: electron.getAppMetrics().length,
      windows: [BrowserWindow.getAllWindows().length, webContents.getAllWebContents().length],
      listeners: [electron, nativeTheme, screen, ipcMain].map((emitter) =>
        emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0),
      ),
    }));
  const memory = () =>
    app.evaluate(async () => {
      globalThis.gc();
      await new Promise((resolve) => setImmediate(resolve));
      globalThis.gc();
      const { heapUsed, rss } = process.memoryUsage();
      return {
        heap: heapUsed / 1e6,
        rss: rss / 1e6,
        objects: process.getBuiltinModule('node:v8').queryObjects(Object),
      };
    });

  await waitForSpare(app);
  await app.evaluate(({ app: electron }) => {
    globalThis.created = [];
    electron.on('browser-window-created', (_, window) => globalThis.created.push(new WeakRef(window)));
  });
  const atStart = await counts();
  // The first windows warm up code and caches.
  await cycle(Math.max(3, WINDOWS / 10));
  await expect.poll(counts).toEqual(atStart);
  const before = await memory();
  await cycle(WINDOWS);
  await expect.poll(counts).toEqual(atStart);
  // One for each window is this test's own weak reference.
  await expect.poll(async () => (await memory()).objects - before.objects).toBeLessThan(WINDOWS * 6);
  const after = await memory();
  expect(after.heap - before.heap).toBeLessThan(2);
  expect(await app.evaluate(() => globalThis.created.filter((window) => window.deref()).length)).toBeLessThanOrEqual(3);
  expect(after.rss - before.rss).toBeLessThan(30);
  expect(storedWindows(folder).match(/"scene"/g)).toHaveLength(1);
});
