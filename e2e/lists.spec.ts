import { violations } from './axe.ts';
import { expect, test, windowTitled } from './fixtures.ts';

async function openPage(reopen, id) {
  const page = await windowTitled(await reopen('gallery'), 'Gallery');
  await page.getByTestId(`nav.${id}`).click();
  return page;
}

test('the wheel moves a million measured items by exactly its distance', async ({ reopen }) => {
  const page = await openPage(reopen, 'virtual-list');
  await page.getByTestId('go').click();
  const list = page.getByTestId('notes');
  const offsetOf = async (key) =>
    Math.round((await page.getByTestId(`notes.${key}`).boundingBox()).y - (await list.boundingBox()).y);
  await expect.poll(() => offsetOf(499_999)).toBe(0);
  await list.hover();
  for (let step = 0; step < 8; step++) {
    const first = await list.evaluate((element) =>
      [...element.querySelectorAll('[role=listitem]')]
        .find((item) => item.getBoundingClientRect().top >= element.getBoundingClientRect().top)
        .dataset.testid.slice('notes.'.length),
    );
    const before = await offsetOf(first);
    await page.mouse.wheel(0, -120);
    await expect.poll(() => offsetOf(first)).toBe(before + 120);
  }
});

test('a card moves by mouse and by keys, with no axe-core violation on the way', async ({ reopen }) => {
  const page = await openPage(reopen, 'drag-and-drop');
  const cardIn = (name) => page.getByRole('group', { name, exact: true }).getByTestId('card.notes');

  await cardIn('To do').hover();
  await page.mouse.down();
  const { x, y } = await page.getByTestId('stage.1').boundingBox();
  await page.mouse.move(x + 60, y + 180, { steps: 4 });
  await expect(page.getByTestId('casement.drag.preview')).toBeAttached();
  expect(await violations(page)).toEqual([]);
  await page.mouse.up();
  await expect(cardIn('Doing')).toBeFocused();

  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Drop into Done' })).toBeAttached();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(cardIn('Done')).toBeFocused();
  await expect(page.getByTestId('casement.announcement')).toHaveText('Moved Write release notes into Done.');
});
