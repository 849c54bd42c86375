import { readFileSync } from 'node:fs';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { violations } from './axe.ts';
import { cellsOfRow, expect, people, test, windowTitled } from './fixtures.ts';
import { capture } from './pixels.ts';

function crop(image, { x, y, width, height }) {
  const part = new PNG({ width, height });
  PNG.bitblt(image, part, x, y, width, height, 0, 0);
  return part.data;
}

test('a window draws shapes as the headless renderer does, and a part follows a drag', async ({ launch }) => {
  const app = await launch('gallery');
  const page = await windowTitled(app, 'Gallery');
  await page.getByRole('radio', { name: 'Light', exact: true }).click();
  await page.getByTestId('nav.shapes').click();
  const samples = page.getByRole('main').getByRole('img');
  await expect(samples).toHaveCount(8);
  const boxes = await Promise.all((await samples.all()).map((each) => each.boundingBox()));
  // The baseline has the page by itself, with a margin of 24.
  const heading = await page.getByRole('heading', { level: 1 }).boundingBox();
  const baseline = PNG.sync.read(
    readFileSync(new URL('../examples/gallery/baselines/shapes.light.png', import.meta.url)),
  );
  const differing = (image, box) => {
    const expected = crop(baseline, { ...box, x: box.x - heading.x + 24, y: box.y - heading.y + 24 });
    return pixelmatch(crop(image, box), expected, undefined, box.width, box.height, { threshold: 0.03 });
  };
  await expect
    .poll(async () => {
      const image = await capture(app);
      return Math.max(...boxes.map((box) => differing(image, box)));
    })
    .toBeLessThan(60);

  await page.getByTestId('nav.diagram').click();
  const step = page.getByRole('option', { name: 'Join' });
  const { x, y } = await step.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await expect(step).toHaveCSS('cursor', 'grab');
  // On the root, each change of shape would cost the style of every element.
  await expect(page.locator('#casement')).toHaveCSS('cursor', 'default');
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 110, { steps: 30 });
  await page.mouse.up();
  await expect.poll(() => step.boundingBox()).toMatchObject({ x: x + 30, y: y + 90 });
});

test('a chart follows its table, is read point by point, and outlives the table', async ({ openTable }) => {
  const { app, page } = await openTable(people(1000));
  await page.getByRole('button', { name: 'Chart' }).click();
  const chart = await windowTitled(app, 'Chart – table.csv');
  await chart.getByRole('gridcell', { name: 'City' }).click();
  const points = chart.getByRole('listbox', { name: 'Sum of Score by City' }).getByRole('option');
  await expect(points).toHaveCount(5);
  await chart.keyboard.press('Shift+Tab');
  await chart.keyboard.press('Home');
  await chart.keyboard.press('ArrowDown');
  await expect(points.nth(1)).toBeFocused();
  await expect(points.nth(1)).toHaveAttribute('aria-posinset', '2');
  expect(await violations(chart)).toEqual([]);

  await page.getByRole('searchbox').fill('oslo');
  await expect(points).toHaveCount(1);
  await cellsOfRow(page, 2).first().click();
  await expect(points).toHaveAccessibleName(/^Oslo: [\d,]+, 200 rows, 1 selected$/);
  await page.close();
  await expect(chart.getByTestId('chart.source')).toContainText('The table is closed');
  await expect(points).toHaveCount(1);
});
