import { activate, xdotool } from './desktop.ts';
import { expect, people, test, windowTitled } from './fixtures.ts';

const clipboardOf = (app) => () => app.evaluate(({ clipboard }) => clipboard.readText());

/** Drags from the start of one element's first line to the end of another's last. */
async function dragAcross(page, first, last) {
  const [from, to] = [await first.boundingBox(), await last.boundingBox()];
  await page.mouse.move(from.x + 1, from.y + 8);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width - 1, to.y + to.height - 8, { steps: 4 });
  await page.mouse.up();
}

test('Find counts a large table in its worker, reveals a far row, and leaves the cursor there', async ({
  openTable,
}) => {
  const { page } = await openTable(people(200_000));
  const [field, count] = [page.getByRole('searchbox', { name: 'Find' }), page.getByTestId('casement.find.count')];
  await page.keyboard.press('ControlOrMeta+f');
  await expect(field).toBeFocused();
  await page.keyboard.type('zurich');
  await expect(count).toHaveText('1 of 40,000', { timeout: 30_000 });
  await expect(count).toHaveRole('status');
  await page.keyboard.press('Shift+Enter');
  await expect(count).toHaveText('40,000 of 40,000');
  await expect(page.getByRole('gridcell', { name: 'Person 199998', exact: true })).toBeInViewport();

  await field.fill('person 123456');
  await expect(count).toHaveText('1 of 1', { timeout: 30_000 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('search')).toHaveCount(0);
  await expect(page.getByRole('gridcell', { name: 'Person 123456' })).toBeFocused();
});

test('Escape selects the match in a text area, where typing replaces it', async ({ reopen }) => {
  const page = await windowTitled(await reopen('text'), 'Text');
  await page.getByTestId('secret').fill('needle');
  await page.getByTestId('area').fill('one Néedle here');
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('needle');
  await expect(page.getByTestId('casement.find.count')).toHaveText('1 of 1');
  await page.keyboard.press('Escape');
  await page.keyboard.type('pin');
  await expect(page.getByTestId('area')).toHaveValue('one pin here');
});

test.describe('with real keys', () => {
  test.skip(process.platform !== 'linux', 'These press real keys with xdotool.');

  test('labels that are dragged across are copied, even from under a password field', async ({ reopen }) => {
    const app = await reopen('text');
    const page = await windowTitled(app, 'Text');
    await activate('Text');
    await page.getByTestId('secret').fill('hunter2');
    await dragAcross(page, page.getByText('日本語').first(), page.getByText('नमस्ते'));
    await xdotool('key', 'ctrl+c');
    await expect.poll(clipboardOf(app)).toMatch(/^日本語.*같습니다\.\nनमस्ते.*❤️$/u);

    await xdotool('key', 'ctrl+a', 'ctrl+c');
    await expect.poll(clipboardOf(app)).toMatch(/^0 submitted, 0 followed, secret 7, area 0\nThe title/);
    await page.getByRole('link').click();
    await expect(page.getByTestId('state')).toContainText('1 followed');
  });
});
