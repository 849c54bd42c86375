import { violations } from './axe.ts';
import { expect, test, windowTitled } from './fixtures.ts';

test('real keys and clicks work the choices, and axe-core passes each while it is open', async ({ launch }) => {
  test.slow();
  const page = await windowTitled(await launch('gallery'), 'Gallery');
  const option = (name) => page.getByRole('option', { name, exact: true });

  await page.getByTestId('nav.select').click();
  const order = page.getByRole('combobox', { name: 'Order', exact: true });
  await order.click();
  await page.keyboard.press('End');
  await expect(option('Order 20000')).toBeInViewport();
  await expect(order).toHaveAttribute('aria-activedescendant', await option('Order 20000').getAttribute('id'));
  expect(await violations(page)).toEqual([]);
  await option('Order 19998').click();
  await expect(order).toHaveText('Order 19998');
  await expect(order).toBeFocused();

  await page.getByTestId('nav.combobox').click();
  const city = page.getByRole('combobox', { name: 'City' });
  await city.fill('sa');
  await expect(option('São Paulo')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await option('São Paulo').click();
  await expect(city).toHaveValue('São Paulo');
  await expect(city).toBeFocused();

  await page.getByTestId('nav.number-field').click();
  const price = page.getByRole('spinbutton', { name: 'Price' });
  await price.clear();
  await price.pressSequentially('1000.2');
  await expect(price).toHaveValue('1000.2');
  await price.press('ArrowUp');
  await expect(price).toHaveValue('1,000.30');

  await page.getByTestId('nav.date-field').click();
  await page.getByTestId('date.due.button').click();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('gridcell', { name: 'April 18, 2026' })).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('gridcell', { name: 'May 1, 2026' }).click();
  await expect(page.getByRole('textbox', { name: 'Due' })).toHaveValue('05/01/2026');

  await page.getByTestId('nav.command-palette').click();
  await page.keyboard.press('ControlOrMeta+K');
  await expect(option('Show Grid')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('expdf');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('palette.last')).toHaveText('Last run: Export as PDF');
});
