import { expect, test, windowTitled } from './fixtures.ts';

test('stock locators fill in a form by its labels, and read its errors', async ({ launch }) => {
  const page = await windowTitled(await launch('gallery'), 'Gallery');
  await page.getByTestId('nav.form-field').click();
  const email = page.getByRole('textbox', { name: 'Email', exact: true });
  await page.getByText('Email', { exact: true }).click();
  await expect(email).toBeFocused();
  await email.press('Enter');
  await expect(email).toHaveAttribute('aria-invalid', 'true');
  await expect(email).toHaveAccessibleDescription(/An address needs an @\./);
  await expect(email).toHaveAccessibleDescription(/The invitation goes to this address\./);

  await email.fill('ada@example.com');
  await page.getByLabel('Editor').check();
  await page.getByLabel('I may share this project').check();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const days = page.getByRole('slider', { name: 'Days until it expires' });
  await days.fill('20');
  await days.press('ArrowRight');
  await days.press('PageUp');
  await expect(days).toHaveValue('24');
  await expect(days).toHaveAccessibleDescription('Now 24, and at most 30.');
});
