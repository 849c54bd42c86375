import { expect, test } from 'casement/playwright';

// This runs the real app in Electron. The windows are canvases, and Playwright's own locators still work.
test('a step that is ticked shows in the second window', async ({ app }) => {
  const { page } = await app.window('checklist');
  await page.getByRole('checkbox', { name: 'Run the tests' }).click();
  await page.getByRole('button', { name: 'Show summary' }).click();

  const summary = await app.window('summary');
  await expect(summary.page.getByRole('status')).toHaveText('1 of 4 done');
});
