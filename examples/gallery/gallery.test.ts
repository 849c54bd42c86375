import { expectScreenshot } from 'casement/testing';
import { describe, expect, test } from 'vitest';
import { openPage } from './gallery.fixture.ts';
import { PAGES } from './pages.ts';

const cases = PAGES.flatMap((page) => [
  { name: page.id, page, changes: {} },
  ...Object.entries(page.states ?? {}).map(([state, changes]) => ({ name: `${page.id}.${state}`, page, changes })),
]);

describe.each(cases)('$name', ({ name, page, changes }) => {
  test.each(['light', 'dark'])('in %s has no finding, and looks as it did', async (scheme) => {
    const { ui } = await openPage(page, changes, { scheme });
    expect(await ui.audit()).toEqual([]);
    await expectScreenshot(ui, new URL(`baselines/${name}.${scheme}.png`, import.meta.url));
  });

  test('has no finding in high contrast and mirrored', async () => {
    const { ui } = await openPage(page, changes, { scheme: 'dark', highContrast: true, direction: 'rtl' });
    expect([await ui.audit(), ui.app.log]).toEqual([[], []]);
  });
});
