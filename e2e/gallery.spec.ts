import { violations } from './axe.ts';
import { expect, test, windowTitled } from './fixtures.ts';

test('no page of the gallery has an axe-core violation', async ({ reopen, runsOn }) => {
  test.slow();
  const page = await windowTitled(await reopen('gallery'), 'Gallery');
  const ids = await page.getByTestId(/^nav\./).evaluateAll((links) => links.map((link) => link.dataset.testid));
  // A web view is the only page whose shadow depends on the host.
  const names = process.env.CASEMENT_PAGES?.split(',') ?? (runsOn === 'electron' ? ['web-view'] : undefined);
  const wanted = ids.filter((id) => names?.includes(id.slice(4)) ?? true);
  expect(wanted).not.toEqual([]);
  const found = [];
  for (const id of wanted) {
    await page.getByTestId(id).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(await page.getByTestId(id).textContent());
    // Electron 33 fails an `evaluate` that is under way as a web view attaches.
    if (id === 'nav.web-view' && runsOn === 'electron')
      await expect(page.getByTestId('web.title')).not.toHaveText('No page');
    found.push(...(await violations(page)).map((each) => `${id}: ${each}`));
  }
  expect(found).toEqual([]);
});

async function openAt(reopen, name) {
  const page = await windowTitled(await reopen('gallery'), 'Gallery');
  const link = page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name, exact: true });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
  return page;
}

test('mirrored, the sidebar is at the right, and a toolbar is one Tab stop whose arrows are turned round', async ({
  reopen,
}) => {
  const page = await openAt(reopen, 'Toolbar');
  await page.getByRole('switch', { name: 'Right to left' }).click();
  await expect.poll(async () => (await page.getByRole('main').boundingBox()).x).toBe(0);
  await page.getByTestId('tool.undo').click();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByTestId('tool.cut')).toBeFocused();
  await expect(page.getByTestId('editing').locator('[tabindex="0"]')).toHaveAttribute('data-testid', 'tool.cut');
  await page.keyboard.press('End');
  await page.keyboard.type('ab');
  await expect(page.getByTestId('filter')).toHaveValue('ab');
  await page.keyboard.press('Tab');
  await expect(page.getByTestId('tool.select')).toBeFocused();
});

test('a screen that was covered comes back with its scroll, its focus and its pixels', async ({ reopen }) => {
  const page = await openAt(reopen, 'Router stack');
  const offset = () => page.getByTestId('cities').evaluate((element) => element.scrollTop);
  await page.getByTestId('go.vienna').scrollIntoViewIfNeeded();
  await page.getByTestId('go.vienna').focus();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByTestId('go.seoul')).toBeFocused();
  const pixels = () => page.getByTestId('trip').screenshot();
  const [scrolled, before] = [await offset(), await pixels()];
  expect(scrolled).toBeGreaterThan(0);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Back' })).toBeFocused();
  await expect(page.getByTestId('cities')).toHaveCount(0);
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(page.getByTestId('go.seoul')).toBeFocused();
  expect(await offset()).toBe(scrolled);
  await expect.poll(async () => (await pixels()).equals(before)).toBe(true);
});

test('a splitter can be pointed at by its role, dragged, and then moved by key', async ({ reopen }) => {
  const page = await openAt(reopen, 'Split panes');
  const splitter = page.getByRole('separator', { name: 'Explorer' });
  await splitter.hover();
  await page.mouse.down();
  await page.mouse.move(1000, 300, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('ArrowLeft');
  await expect(splitter).toHaveAttribute('aria-valuenow', '310');
});
