import { createHash } from 'node:crypto';
import { cellsOfRow, expect, people, test, windowTitled } from './fixtures.ts';
import { capture, captureColumn, colorAt, colorsIn, runsDown } from './pixels.ts';

const fingerprint = async (app) =>
  createHash('sha256')
    .update((await capture(app)).data)
    .digest('hex');

/** Waits until the table and its fonts have loaded, and two captures in a row are the same. */
async function steadyFingerprint(app, page) {
  await expect(page.getByRole('status')).toHaveText('100 rows');
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  let last;
  // A transition is shorter than this, so two captures cannot both fall into its faint start.
  await expect.poll(async () => last === (last = await fingerprint(app)), { intervals: [200] }).toBe(true);
  return last;
}

test('the ellipsis of right-to-left text is at its left end, and the digits of a column line up', async ({
  openTable,
}) => {
  const { app, page } = await openTable(`Id,Text,Amount\na,x,0\nb,${'םםםם '.repeat(60)},81111111\nc,x,80000000\n`);
  const { x, y, height } = await cellsOfRow(page, 2).nth(1).boundingBox();
  // Dots leave blank the upper half of the line, which the letters fill.
  const start = { x: x + 12, y, width: 8, height: height / 2 };
  await expect.poll(async () => colorsIn(await capture(app), { ...start, height: height - 2 }).size).toBeGreaterThan(1);
  expect(colorsIn(await capture(app), start).size).toBe(1);

  const leftOfInk = async (position) => {
    const box = await cellsOfRow(page, position).nth(2).boundingBox();
    const image = await capture(app);
    const hasInk = (_, n) => colorsIn(image, { ...box, x: box.x + n, width: 1, height: box.height - 2 }).size > 1;
    return Array.from({ length: box.width }).findIndex(hasInk);
  };
  await expect.poll(() => leftOfInk(2)).toBeGreaterThan(0);
  expect(await leftOfInk(2)).toBe(await leftOfInk(3));
});

const HOVERED = '#f8f8fa';

/** Right of the last column there are only rules, so any resampling or drift shows as another colour or length. */
async function expectExactRows(app, scale) {
  const line = Math.floor(scale);
  await expect
    .poll(async () => {
      const image = await captureColumn(app, -30 * scale);
      const runs = runsDown(image, 0, 130 * scale, image.height - 80 * scale);
      return new Set(runs.map((run) => run.replace(HOVERED, '#ffffff')));
    })
    .toEqual(new Set([`#eeeff2×${line}`, `#ffffff×${32 * scale - line}`]));
}

for (const scale of [1.25, 2]) {
  test(`at scale ${scale}, rows lie on exact device pixels, also millions of pixels down`, async ({ openTable }) => {
    const { app, page, grid } = await openTable(people(200_000), [`--force-device-scale-factor=${scale}`]);
    await expectExactRows(app, scale);
    await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight * 0.777));
    await expect(cellsOfRow(page, 5)).toHaveCount(0);
    await expectExactRows(app, scale);
  });
}

test('a change of scale redraws at the new one, and keeps the place', async ({ openTable }) => {
  const { app, page } = await openTable(people(100_000));
  await page.getByRole('grid').hover();
  // A jump, and then steps that are short enough to leave the scroller's share of the whole behind.
  await page.getByRole('grid').evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
  await expect(cellsOfRow(page, 5)).toHaveCount(0);
  await page.mouse.click(200, 160);
  let row = Number(await page.getByRole('row', { selected: true }).getAttribute('aria-rowindex')) - 1;
  expect(row).toBeGreaterThan(40_000);
  for (let step = 0; step < 3; step++) {
    await page.mouse.wheel(0, 1428 * 32);
    await expect(cellsOfRow(page, (row += 1428)).first()).toBeInViewport();
  }
  for (const scale of [1.25, 2, 1.5, 1]) {
    // Zoom changes the page's scale by the same path as a move to another monitor.
    await app.evaluate(
      ({ BrowserWindow }, factor) =>
        BrowserWindow.getAllWindows()
          .find((window) => window.isVisible())
          .webContents.setZoomFactor(factor),
      scale,
    );
    await expectExactRows(app, scale);
    await expect(cellsOfRow(page, row).first()).toBeInViewport({ ratio: 0.9 });
  }
});

test('the canvases alone show the interface, and its pixels return without input after a lost context or a dead GPU process', async ({
  openTable,
}) => {
  const { app, page } = await openTable(people(100));
  const before = await steadyFingerprint(app, page);
  // A software canvas cannot be made to lose its context, so this does to each what a loss does.
  const canvases = page.locator('canvas');
  await canvases.evaluateAll((all) => all.forEach((canvas) => canvas.getContext('2d').reset()));
  await expect.poll(() => fingerprint(app)).not.toBe(before);
  await canvases.evaluateAll((all) => all.forEach((canvas) => canvas.dispatchEvent(new Event('contextrestored'))));
  await expect.poll(() => fingerprint(app)).toBe(before);

  await app.evaluate(async ({ app: electron }) => {
    const gone = new Promise((resolve) => electron.once('child-process-gone', resolve));
    process.kill(electron.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL');
    await gone;
  });
  await expect.poll(() => fingerprint(app).catch(String), { timeout: 15_000 }).toBe(before);

  const cell = await cellsOfRow(page, 3).nth(1).boundingBox();
  await expect.poll(async () => colorsIn(await capture(app), cell).size).toBeGreaterThan(10);

  await page.locator('canvas').evaluateAll((all) => all.forEach((canvas) => (canvas.style.visibility = 'hidden')));
  await expect(cellsOfRow(page, 3).nth(1)).toHaveText('Person 3');
  await expect
    .poll(async () => {
      const image = await capture(app);
      return [...colorsIn(image, { x: 0, y: 0, width: image.width, height: image.height })];
    })
    .toEqual(['#ffffff']);
});

test('a dark desktop is dark from the first frame, and a change reaches the window', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'The desktop is made dark through GTK.');
  const app = await launch('counter', [], { GTK_THEME: 'Adwaita:dark' });
  const page = await windowTitled(app, 'Counter');
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBackgroundColor())).toBe(
    '#141518',
  );
  expect(colorAt(await capture(app), 5, 5)).toBe('#141518');

  await page.getByRole('button', { name: 'Add one' }).click();
  await app.evaluate(({ nativeTheme }) => void (nativeTheme.themeSource = 'light'));
  await expect.poll(async () => colorAt(await capture(app), 5, 5)).toBe('#ffffff');
  await expect(page.getByTestId('counter.value')).toHaveText('Count: 1');
});

test('an idle window asks for no frames or timers, and writes nothing', async ({ openTable }) => {
  const { page, grid } = await openTable(people(1000));
  await grid.hover();
  await page.mouse.wheel(0, 3200);
  await expect(cellsOfRow(page, 110).first()).toBeInViewport();
  await page.getByRole('searchbox').focus();
  const activityOver = (frames) =>
    page.evaluate(async (count) => {
      const { requestAnimationFrame: frame, setTimeout: timer } = window;
      let activity = 0;
      window.requestAnimationFrame = (callback) => (activity++, frame(callback));
      window.setTimeout = (...args) => (activity++, timer(...args));
      const observer = new MutationObserver((records) => (activity += records.length));
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      for (let n = 0; n < count; n++) await new Promise(frame);
      observer.disconnect();
      Object.assign(window, { requestAnimationFrame: frame, setTimeout: timer });
      return activity;
    }, frames);
  // The caret stops blinking after five seconds.
  await expect.poll(() => activityOver(45), { intervals: [0], timeout: 20_000 }).toBe(0);
  expect(await activityOver(90)).toBe(0);
});
