import { cellsOfRow, expect, test, windowTitled } from './fixtures.ts';
import { capture, colorAt, colorsIn } from './pixels.ts';
import { native } from './windows.ts';

const NAMES = ['ليلى حداد', 'Omar Said', 'נועה לוי', 'يوسف (Joe) منصور'];

function wide(columns, rows) {
  const line = (cell) => Array.from({ length: columns }, (_, column) => cell(column)).join(',');
  const record = (_, n) => line((column) => [n + 1, NAMES[n % 4]][column] ?? `r${n + 1}c${column}`);
  return [
    line((column) => ['رقم', 'الاسم'][column] ?? `Column ${column}`),
    ...Array.from({ length: rows }, record),
  ].join('\n');
}

async function openMirrored(launch, file, columns, args = []) {
  const app = await launch('mirrored', [...args, file('table.csv', wide(columns, 500))]);
  const page = await windowTitled(app, 'table.csv');
  await expect(page.getByRole('gridcell').first()).toBeVisible({ timeout: 30_000 });
  const header = (name) => page.getByRole('columnheader', { name, exact: true });
  /** How far an element's right edge is from the window's. */
  const fromRight = async (locator) =>
    Math.round(
      await locator.evaluate(
        (element) => document.body.getBoundingClientRect().right - element.getBoundingClientRect().right,
      ),
    ) + 0;
  return { app, page, header, fromRight };
}

test('a mirrored table is drawn, clicked and read where its shadow is', async ({ launch, file }) => {
  const { app, page, header, fromRight } = await openMirrored(launch, file, 4);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  expect(await fromRight(header('رقم'))).toBe(0);

  const cell = cellsOfRow(page, 2).nth(1);
  const { x, y, width, height } = await cell.boundingBox();
  const ink = async (left) => colorsIn(await capture(app), { x: left, y, width: 10, height: height - 2 }).size;
  await expect.poll(() => ink(x + width - 24)).toBeGreaterThan(3);
  expect(await ink(x + 2)).toBe(1);

  await cell.click();
  await expect(cell).toBeFocused();
  await expect.poll(async () => colorAt(await capture(app), x + 4, y + 4)).not.toBe('#ffffff');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('gridcell', { name: 'r2c2', exact: true })).toBeFocused();
  await header('Column 3').click();
  await expect(header('Column 3')).toHaveAttribute('aria-sort', 'ascending');
});

test('at scale 1.5, a wide mirrored table starts at the right, and keeps its place through resizing', async ({
  launch,
  file,
}) => {
  const { app, page, header, fromRight } = await openMirrored(launch, file, 40, ['--force-device-scale-factor=1.5']);
  expect(await fromRight(header('رقم'))).toBe(0);
  await page.getByRole('grid').hover();
  await page.mouse.wheel(-200, 0);
  await expect.poll(() => fromRight(header('رقم'))).toBe(-200);

  const before = await header('Column 4').boundingBox();
  await page.mouse.move(before.x, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x - 60, before.y + 10, { steps: 6 });
  await page.mouse.up();
  await expect.poll(async () => (await header('Column 4').boundingBox()).width).toBeCloseTo(before.width + 60, -0.5);
  expect(await fromRight(header('رقم'))).toBe(-200);

  for (const width of [700, 900]) {
    await native(app, 'table.csv', (window, to) => window.setContentSize(to, 500), width);
    await expect.poll(async () => (await page.getByRole('grid').boundingBox()).width).toBeCloseTo(width, -0.5);
    await expect.poll(() => fromRight(header('رقم'))).toBe(-200);
  }

  // Playwright scrolls to this one by itself.
  const far = page.getByRole('gridcell', { name: 'r3c14', exact: true });
  await far.click();
  await expect(far).toBeFocused();
  await page.keyboard.press('End');
  await expect(page.getByRole('gridcell', { name: 'r3c39', exact: true })).toBeInViewport({ ratio: 0.95 });
});
