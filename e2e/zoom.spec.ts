import { activate, xdotool } from './desktop.ts';
import { cellsOfRow, expect, people, test, windowTitled } from './fixtures.ts';
import { captureColumn, runsDown } from './pixels.ts';
import { native, waitForSpare } from './windows.ts';

const expectZoom = (page, percent) =>
  expect.poll(() => page.evaluate(() => Math.round(devicePixelRatio * 100))).toBe(percent);

async function zoomTo(page, key, ...percents) {
  for (const percent of percents) {
    await page.keyboard.press(`ControlOrMeta+${key}`);
    await expectZoom(page, percent);
  }
}

test('real keys zoom, on the keypad and from a field too, and a page that loads again does not bring back an old zoom', async ({
  launch,
}) => {
  test.skip(process.platform !== 'linux', 'This presses real keys with xdotool.');
  const app = await launch('languages');
  const page = await windowTitled(app, 'Sample');
  await activate('Sample');
  await page.getByRole('textbox').focus();
  const steps = { equal: 110, plus: 125, KP_Add: 150, minus: 125, KP_Subtract: 110, 0: 100 };
  for (const key of ['equal', 'plus', 'KP_Add', 'minus', 'KP_Subtract', '0']) {
    await xdotool('key', `ctrl+${key}`);
    await expectZoom(page, steps[key]);
  }

  await zoomTo(page, '=', 110);
  const apart = await open(app, page, 'Apart');
  await zoomTo(page, '0', 100);
  await expectZoom(apart, 100);
  await apart.reload();
  expect(await firstFrames(await windowTitled(app, 'Apart'))).toEqual([[600, 1]]);
});

test('at every step from 50% to 300%, rules are crisp and a click lands on its cell', async ({ openTable }) => {
  const { app, page } = await openTable(people(200));
  await zoomTo(page, '-', 90, 80, 75, 67, 50);
  for (const [index, percent] of [50, 67, 75, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300].entries()) {
    if (index > 0) await zoomTo(page, '=', percent);
    const zoom = percent / 100;
    // Within a cell's padding there are only rules, and any resampling would give them other colours or widths.
    const rules = async () => {
      const image = await captureColumn(app, 4 * zoom);
      const runs = runsDown(image, 0, 130 * zoom, image.height - 40 * zoom);
      return new Set(runs.filter((run) => !/^#(ffffff|f8f8fa)/.test(run)));
    };
    await page.mouse.move(0, 0);
    await expect.poll(rules).toEqual(new Set([`#eeeff2×${Math.max(1, Math.floor(zoom))}`]));
    const cell = cellsOfRow(page, 1).nth(index % 2);
    await cell.click({ position: { x: 2, y: 2 } });
    await expect(cell).toBeFocused();
  }
});

test('zoomed, a context menu opens at the real pointer', async ({ openTable }) => {
  test.skip(process.platform !== 'linux', 'This uses the real pointer.');
  const { app, page } = await openTable(people(20));
  await activate('table.csv');
  await zoomTo(page, '=', 110, 125, 150, 175, 200);
  await app.evaluate(({ Menu }) => {
    const { popup } = Menu.prototype;
    Menu.prototype.popup = function (options) {
      globalThis.opened = { x: options.x, y: options.y };
      popup.call(this, options);
      this.closePopup();
    };
  });
  const content = await native(app, 'table.csv', (window) => window.getContentBounds());
  const box = await cellsOfRow(page, 3).nth(1).boundingBox();
  const at = { x: Math.round(box.x + 10) * 2, y: Math.round(box.y + 10) * 2 };
  await xdotool('mousemove', `${content.x + at.x}`, `${content.y + at.y}`, 'click', '3');
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toEqual(at);
  await expect(cellsOfRow(page, 3).nth(1)).toBeFocused();
});

const firstFrames = (page) => page.evaluate(() => globalThis.seen.frames);

async function open(app, page, name) {
  await page.getByRole('button', { name }).click();
  return windowTitled(app, name);
}

test.describe(() => {
  test.use({ spare: true });

  test('every window has the zoom from its first frame: the spare, one with origins, and after a restart', async ({
    launch,
  }) => {
    const app = await launch('languages');
    const page = await windowTitled(app, 'Sample');
    await waitForSpare(app);
    await zoomTo(page, '=', 110, 125, 150);
    const plain = await open(app, page, 'Plain');
    const apart = await open(app, page, 'Apart');
    expect([await firstFrames(plain), await firstFrames(apart)]).toEqual([[[400, 1.5]], [[400, 1.5]]]);

    await zoomTo(apart, '=', 175, 200);
    await expectZoom(plain, 200);
    await app.close();
    const again = await launch('languages');
    for (const title of ['Plain', 'Apart'])
      expect(await firstFrames(await windowTitled(again, title))).toEqual([[300, 2]]);

    // Chromium's own memory of this host's zoom is now out of date.
    const sample = await windowTitled(again, 'Sample');
    await native(again, 'Apart', (window) => window.close());
    await expect.poll(() => again.windows().some((each) => /\/\/(?!app[./])/.test(each.url()))).toBe(false);
    await zoomTo(sample, '0', 100);
    expect(await firstFrames(await open(again, sample, 'Apart'))).toEqual([[600, 1]]);
  });
});
