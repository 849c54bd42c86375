import { expectScreenshot, launchHeadless } from 'casement/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { app } from './app.ts';
import { openPage } from './gallery.fixture.ts';
import { PAGES } from './pages.ts';
import { programs } from './programs.ts';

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

test('in the narrowest window, what does not scroll sideways fits', async () => {
  const running = launchHeadless(app, programs);
  onTestFinished(() => running.close());
  const ui = await running.open('gallery');
  await ui.resize({ width: 1 });
  const { width } = ui.tree().bounds;
  const past = (node) => {
    if (node.bounds.x + node.bounds.width > width) return [`${node.role} ${node.id ?? node.name}`];
    return node.scroll && node.name?.endsWith(' page') !== true ? [] : node.children.flatMap(past);
  };
  const found = [];
  for (const { id } of PAGES) {
    await ui.press(`nav.${id}`);
    found.push(...past(ui.tree()).map((each) => `${id}: ${each}`));
  }
  expect(found).toEqual([]);
});
