import { expect, test } from 'casement/playwright';

test('a wrong id', async ({ app }) => {
  const editor = await app.window('editor');
  await editor.fill('text', 'key sk-abcdefghijklmnopqrstuvwxyz');
  await app.open('plain');
  await editor.press('saveas');
});

test('a wrong id in a locator', async ({ app }) => {
  await expect((await app.window('editor')).page.getByTestId('reslt')).toBeVisible({ timeout: 50 });
});

test('an uncaught error', async ({ app }) => {
  const { page } = await app.window('editor');
  const thrown = page.waitForEvent('pageerror');
  await page.evaluate(() => void setTimeout(() => JSON.parse('Out of cheese')));
  await thrown;
});

test('an unscripted dialog behind a locator', async ({ app }) => {
  const { page } = await app.window('editor');
  await page.getByTestId('ask').click();
  await expect(page.getByTestId('result')).toHaveText('unavailable');
});

test('an error in update, behind a locator', async ({ app }) => {
  await (await app.window('editor')).page.getByTestId('text').fill('throw');
});
