import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manage } from './desktop.ts';
import { cellsOfRow, expect, people, test, titles, windowTitled } from './fixtures.ts';
import { hang, inPage, killApp, killRenderer, launchControl, native, storedWindows } from './windows.ts';

const NOTE = 'Note: Ideas';
const noteText = (app) => inPage(app, NOTE, 'document.querySelector("input")?.value');

async function launchWithNote(launch, folder, text) {
  const started = await launchControl(launch);
  await (await started.open('Ideas note', NOTE)).getByRole('textbox').fill(text);
  await expect.poll(() => storedWindows(folder)).toContain(text);
  return started;
}

test.describe(() => {
  test.use({ spare: true });

  test('a killed renderer comes back with its state, until a crash loop ends in an error screen', async ({
    launch,
    folder,
  }) => {
    const { app } = await launchWithNote(launch, folder, 'an idea');
    for (let crashes = 1; crashes <= 3; crashes++) {
      await killRenderer(app, NOTE);
      await expect.poll(() => noteText(app)).toBe('an idea');
    }
    await killRenderer(app, NOTE);
    await expect
      .poll(() => inPage(app, NOTE, 'document.querySelector("[role=alert]")?.textContent'))
      .toContain('keeps crashing');
    await inPage(app, NOTE, 'document.querySelector("[data-testid$=retry]").click()');
    await expect.poll(() => noteText(app)).toBe('an idea');
  });
});

test.describe(() => {
  test.use({ spare: true });

  test('after kill -9 under constant typing, every window is back with all but the last second', async ({ launch }) => {
    const { app, press, open } = await launchControl(launch);
    await open('Frameless palette', 'Palette');
    const note = await open('Ideas note', NOTE);
    await press('Make primary');
    const typedAt = [];
    while (typedAt.length === 0 || Date.now() - typedAt[0] < 2500) {
      await note.keyboard.type(String(typedAt.length % 10));
      typedAt.push(Date.now());
    }
    const typed = await note.getByRole('textbox').inputValue();
    await killApp(app);

    const again = await launchControl(launch);
    const restored = await (await windowTitled(again.app, NOTE)).getByRole('textbox').inputValue();
    expect(restored).toBe(typed.slice(0, restored.length));
    expect(restored.length).toBeGreaterThanOrEqual(typedAt.findLastIndex((at) => at < typedAt.at(-1) - 1000) + 1);
    await expect(again.rowOf(NOTE)).toContainText('primary');
    await expect(again.rowOf('Palette')).toContainText('child of 1');
    await again.press('Ideas note');
    await expect(again.completions.first()).toContainText('open: updated');
  });
});

for (const [how, end] of Object.entries({ 'kill -9': killApp, 'a quit': (app) => app.close() })) {
  test(`after ${how}, a table and its record are back with their file, filter, sort and scroll position`, async ({
    openTable,
    launch,
    folder,
  }) => {
    const { app, page, grid } = await openTable(people(5000));
    await page.getByRole('searchbox').fill('oslo');
    await page.getByRole('columnheader', { name: 'Id' }).dblclick();
    await expect(cellsOfRow(page, 1).first()).toHaveText('4997');
    await grid.hover();
    await page.mouse.wheel(0, 9616);
    await cellsOfRow(page, 310).first().dblclick();
    const place = await cellsOfRow(page, 310).first().boundingBox();
    await windowTitled(app, 'Record 3,452 – table.csv');
    await expect
      .poll(() => storedWindows(folder))
      .toMatch(/"selected":309.*"number":3452|"number":3452.*"selected":309/s);
    expect(storedWindows(folder)).not.toContain('Person');
    await end(app);

    // A file that the command line names again gets no second window.
    const isNamed = end !== killApp;
    const again = await launch('workbench', isNamed ? [join(folder, 'table.csv')] : []);
    const table = await windowTitled(again, 'table.csv');
    await expect(table.getByRole('searchbox')).toHaveValue('oslo');
    await expect(table.getByRole('columnheader', { name: 'Id' })).toHaveAttribute('aria-sort', 'descending');
    await expect(table.getByRole('row', { selected: true })).toContainText('Person 3452');
    expect(await cellsOfRow(table, 310).first().boundingBox()).toEqual(place);
    await expect((await windowTitled(again, 'Record 3,452 – table.csv')).getByText('Person 3452')).toBeVisible();
    if (isNamed) expect(await titles(again)).toEqual(['Record 3,452 – table.csv', 'table.csv']);
  });
}

test('with a corrupt file and a newer one in the profile, the app starts and loses neither', async ({
  launch,
  folder,
}) => {
  await killApp((await launchWithNote(launch, folder, 'from the future')).app);
  const windows = join(folder, 'profile', 'windows');
  const contents = () => readdirSync(windows).map((name) => readFileSync(join(windows, name), 'utf8'));
  // The kill may have cut a write short, whose temporary file the next start clears away.
  const stored = readdirSync(windows).filter((name) => name.endsWith('.json'));
  const damaged = stored.map((name) => {
    const text = readFileSync(join(windows, name), 'utf8');
    const next = text.includes('from the future') ? text.replace('"version":1', '"version":99') : text.slice(0, 30);
    writeFileSync(join(windows, name), next);
    return next;
  });
  const { app } = await launchControl(launch);
  expect(await titles(app)).toEqual(['Control']);
  await app.close();
  expect(contents()).toEqual(expect.arrayContaining(damaged));
});

test('a restored modal window comes back in front of its parent, with the focus', async ({ launch }) => {
  const { app, open } = await launchControl(launch);
  await open('Modal about box', 'About');
  await app.close();
  const again = await launch('multi-window');
  await windowTitled(again, 'About');
  await expect.poll(() => native(again, 'About', (window) => window.isFocused())).toBe(true);
});

test('closing a window whose page is restarting still asks about its unsaved work', async ({ launch, folder }) => {
  const { app } = await launchWithNote(launch, folder, 'an idea');
  await killRenderer(app, NOTE);
  await native(app, NOTE, (window) => window.close());
  await expect
    .poll(() => inPage(app, NOTE, 'document.querySelector("[role=alertdialog]")?.ariaLabel'))
    .toBe('Close without saving?');
});

test('a hung window that is closed gives its work to the next with its key', async ({ launch, folder }) => {
  const { app, open } = await launchWithNote(launch, folder, 'an idea');
  const pid = await hang(app, NOTE);
  await native(app, NOTE, (window) => window.close());
  await expect
    .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.getTitle())))
    .not.toContain(NOTE);
  await expect(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH')).toPass({ timeout: 10_000 });
  await expect((await open('Ideas note', NOTE)).getByRole('textbox')).toHaveValue('an idea');
});

const placeOf = (app, title) =>
  native(app, title, (window) => ({
    ...window.getBounds(),
    maximized: window.isMaximized(),
    fullScreen: window.isFullScreen(),
  }));
const placements = (folder) => JSON.parse(readFileSync(join(folder, 'profile', 'placements.json'), 'utf8')).data;

for (const [state, property] of [
  ['maximized', 'maximized_vert,maximized_horz'],
  ['fullScreen', 'fullscreen'],
]) {
  test(`a scene comes back ${state}, and then returns to the bounds that it had`, async ({ launch, folder }) => {
    test.skip(process.platform !== 'linux', 'The window manager is driven with wmctrl.');
    const app = await launch('counter');
    await windowTitled(app, 'Counter');
    await manage('Counter', '-e', '10,300,200,500,400');
    await expect(() => expect(placements(folder).counter.bounds).toMatchObject({ width: 500, height: 400 })).toPass();
    const normal = await placeOf(app, 'Counter');
    await manage('Counter', '-b', `add,${property}`);
    await expect.poll(() => placements(folder).counter[state]).toBe(true);
    await app.close();

    const again = await launch('counter');
    await windowTitled(again, 'Counter');
    await expect.poll(() => placeOf(again, 'Counter')).toMatchObject({ [state]: true, width: 1920 });
    await native(again, 'Counter', (window) =>
      window.isFullScreen() ? window.setFullScreen(false) : window.unmaximize(),
    );
    await expect.poll(() => placeOf(again, 'Counter')).toEqual(normal);
  });
}

test('a window saved on a monitor that has gone comes back on screen', async ({ launch, folder }) => {
  const app = await launch('counter');
  await windowTitled(app, 'Counter');
  await app.close();
  const windows = join(folder, 'profile', 'windows');
  const path = join(windows, readdirSync(windows)[0]);
  const saved = JSON.parse(readFileSync(path, 'utf8'));
  saved.data.placement.bounds = { x: 5000, y: -3000, width: 420, height: 300 };
  writeFileSync(path, JSON.stringify(saved));

  const again = await launch('counter');
  await windowTitled(again, 'Counter');
  const { x, y, width, height } = await placeOf(again, 'Counter');
  const area = await again.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  expect([x >= area.x, y >= area.y, x + width <= area.width, y + height <= area.height, width]).toEqual([
    true,
    true,
    true,
    true,
    420,
  ]);
});

test('a restore at 125% leaves a window exactly where it was, and saves what it read', async ({ launch, folder }) => {
  const run = async (change?) => {
    const app = await launch('counter', ['--force-device-scale-factor=1.25']);
    await windowTitled(app, 'Counter');
    await change?.(app);
    const place = await placeOf(app, 'Counter');
    await app.close();
    return { place, saved: placements(folder).counter, stored: JSON.parse(storedWindows(folder)).data.placement };
  };
  await run(async (app) => {
    await native(app, 'Counter', (window) => window.setBounds({ x: 203, y: 157, width: 431, height: 317 }));
    await expect(() => expect(placements(folder).counter.bounds.width).toBeGreaterThan(425)).toPass();
  });
  const first = await run();
  expect(first.place.x).toBeCloseTo(203, -0.7);
  expect(first.place.y).toBeCloseTo(157, -0.7);
  // The next launch starts from the same files, and so does every one after it.
  expect(await run()).toEqual(first);
});
