import { expect, test } from 'casement/playwright';

test.use({ appFolder: 'examples/seven-guis' });

test('the launcher opens a sheet whose formulas follow real typing, and a drawing with a native menu', async ({
  app,
}) => {
  const launcher = await app.window('launcher');
  await launcher.page.getByRole('button', { name: 'Cells' }).click();
  const { page } = await app.window('cells');
  await page.getByTestId('sheet.0.B').click();
  await page.keyboard.type('=A0*2\n');
  await page.getByTestId('sheet.0.A').click();
  await page.keyboard.type('21\n');
  await expect(page.getByTestId('sheet.0.B')).toHaveText('42');
  await expect(page.getByRole('rowheader').first()).toHaveText('0');

  await test.step('cutting a selected label leaves the cell', async () => {
    await page.getByTestId('sheet.0.A').click();
    await page.getByText('A0', { exact: true }).dblclick();
    await page.keyboard.press('ControlOrMeta+x');
    await page.getByTestId('sheet.1.B').click();
    await expect(page.getByText('B1', { exact: true })).toBeAttached();
    await expect(page.getByTestId('sheet.0.A')).toHaveText('21');
  });

  await launcher.page.getByRole('button', { name: 'Circle Drawer' }).click();
  const circles = await app.window('circles');
  await circles.page.getByTestId('drawing').click();
  const circle = circles.page.getByRole('option');
  await circle.click({ button: 'right' });
  await expect.poll(() => circles.contextMenu()).toMatchObject([{ id: 'adjust', enabled: true }]);
  await circles.choose('adjust');
  await circles.page.getByRole('slider').fill('120');
  await circles.page.keyboard.press('Escape');
  await expect(circle).toHaveAccessibleDescription('Diameter 120');
  await circles.page.getByRole('button', { name: 'Undo' }).click();
  await expect(circle).toHaveAccessibleDescription('Diameter 48');
});
