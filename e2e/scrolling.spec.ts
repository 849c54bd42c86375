import { xdotool } from './desktop.ts';
import { expect, test, windowTitled } from './fixtures.ts';

const offsetOf = (page, id) => page.getByTestId(id).evaluate((element) => element.scrollTop);

async function open(reopen) {
  const app = await reopen('scrolling');
  const page = await windowTitled(app, 'Scrolling');
  await expect(page.getByTestId('inner')).toBeVisible();
  return { app, page };
}

/** Turns the wheel at a point, and waits until the page has had the event and drawn twice. */
async function wheelAt(page, x, y, distance) {
  await page.mouse.move(x, y);
  await page.evaluate(() => {
    const frame = () => new Promise(requestAnimationFrame);
    const turned = new Promise((resolve) => addEventListener('wheel', resolve, { once: true, passive: true }));
    globalThis.wheeled = turned.then(frame).then(frame);
  });
  await page.mouse.wheel(0, distance);
  await page.evaluate(() => globalThis.wheeled);
}

test('a thumb can be dragged, and a press on its track goes there', async ({ reopen }) => {
  const { page } = await open(reopen);
  const { width, height } = await page.getByTestId('outer').boundingBox();
  await page.mouse.move(width - 6, 20);
  await page.mouse.down();
  await page.mouse.move(width - 100, 20 + height / 4, { steps: 4 });
  await page.mouse.up();
  // The content is 2,000 pixels long, so a quarter of the track is about a quarter of that.
  await expect.poll(async () => Math.round((await offsetOf(page, 'outer')) / 100)).toBe(5);
  await page.mouse.click(width - 6, height - 10);
  await expect.poll(() => offsetOf(page, 'outer')).toBe(2000 - height);
});

test('a wheel scrolls the inner view to its end, and then the outer one', async ({ reopen }) => {
  const { page } = await open(reopen);
  await wheelAt(page, 400, 120, 500);
  await expect.poll(() => offsetOf(page, 'inner')).toBe(200);
  expect(await offsetOf(page, 'outer')).toBe(0);
  // Moving the pointer begins a new gesture, which is not tied to the inner view.
  await wheelAt(page, 350, 150, 30);
  await expect.poll(() => offsetOf(page, 'outer')).toBe(30);
});

for (const [name, shown, x, y] of [
  ['Popup', 'In the popup', 210, 145],
  ['Dialog', 'A dialog', 250, 200],
]) {
  test(`a wheel over a ${name.toLowerCase()} leaves what is behind it alone`, async ({ reopen }) => {
    const { page } = await open(reopen);
    await page.getByRole('button', { name }).click();
    await expect(page.getByText(shown)).toBeVisible();
    await wheelAt(page, x, y, 200);
    await page.mouse.click(5, 350);
    await expect(page.getByText(shown)).toHaveCount(0);
    await wheelAt(page, 100, 350, 7);
    await expect.poll(() => offsetOf(page, 'outer')).toBe(7);
  });
}

test('one notch of a real wheel glides over several frames', async ({ reopen }) => {
  test.skip(process.platform !== 'linux', 'It needs xdotool.');
  const { app, page } = await open(reopen);
  const { x, y } = await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getContentBounds());
  await page.getByTestId('outer').evaluate((element) => {
    const offsets = [];
    element.addEventListener('scroll', () => offsets.push(element.scrollTop));
    globalThis.glide = new Promise((resolve) => element.addEventListener('scrollend', () => resolve(offsets)));
  });
  await xdotool('mousemove', '--sync', String(x + 100), String(y + 300), 'click', '5');
  const offsets = await page.evaluate(() => globalThis.glide);
  expect(offsets.length).toBeGreaterThan(1);
});
