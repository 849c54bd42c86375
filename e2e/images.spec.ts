import { PNG } from 'pngjs';
import { expect, test, windowTitled } from './fixtures.ts';

async function colorIn(locator, across, down) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  const at = (Math.floor(height * down) * width + Math.floor(width * across)) * 4;
  return [...data.subarray(at, at + 3)];
}

test('assets of every format are drawn, and a broken image says so', async ({ reopen }) => {
  const page = await windowTitled(await reopen('gallery'), 'Gallery');
  await page.getByTestId('nav.image').click();
  for (const format of ['svg', 'png', 'jpeg', 'webp']) {
    const distance = async () => {
      const color = await colorIn(page.getByTestId(`image.${format}`), 0.6, 0.4);
      return Math.hypot(...[0xff, 0xd8, 0x8a].map((channel, index) => channel - color[index]));
    };
    await expect.poll(distance, { message: format }).toBeLessThan(12);
  }
  await expect(page.getByTestId('image.broken')).toHaveAccessibleDescription(/not a PNG/);
});

test('the system’s forced colours replace the theme’s, live', async ({ reopen }) => {
  const page = await windowTitled(await reopen('gallery'), 'Gallery');
  const sidebar = () => colorIn(page.getByRole('navigation').first(), 0.99, 0.002);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect.poll(sidebar).toEqual([0, 0, 0]);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(sidebar).toEqual([255, 255, 255]);
  await page.emulateMedia({ forcedColors: 'none' });
  await expect.poll(sidebar).toEqual([0xf8, 0xf8, 0xfa]);
});
