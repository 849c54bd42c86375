import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test, windowTitled } from './fixtures.ts';

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

for (const scheme of ['Light', 'Dark']) {
  test(`no page of the gallery has an axe-core violation in ${scheme.toLowerCase()}`, async ({ launch }) => {
    test.slow();
    const page = await windowTitled(await launch('gallery'), 'Gallery');
    await page.getByRole('radio', { name: scheme, exact: true }).click();
    await page.evaluate(axe);
    const ids = await page.getByTestId(/^nav\./).evaluateAll((links) => links.map((link) => link.dataset.testid));
    const wanted = ids.filter((id) => process.env.CASEMENT_PAGES?.split(',').includes(id.slice(4)) ?? true);
    expect(wanted).not.toEqual([]);
    const found = [];
    for (const id of wanted) {
      await page.getByTestId(id).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(await page.getByTestId(id).textContent());
      // The shadow is invisible, so `audit()` judges contrast from the draw commands instead.
      const { violations } = await page.evaluate(() =>
        globalThis.axe.run({ rules: { 'color-contrast': { enabled: false } } }),
      );
      found.push(
        ...violations.flatMap(({ id: rule, nodes }) =>
          nodes.map(({ html }) => `${id}: ${rule}: ${html.slice(0, 160)}`),
        ),
      );
    }
    expect(found).toEqual([]);
  });
}
