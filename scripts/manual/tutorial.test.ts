// Runs the tutorial's own files: its headless test, and the app for its pictures.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectScreenshot, launchHeadless } from 'casement/testing';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../root.ts';
import { samplesOf } from './samples.ts';

mkdirSync(join(ROOT, '.casement'), { recursive: true });
const folder = mkdtempSync(join(ROOT, '.casement', 'tutorial-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const { name, code } of samplesOf(join(ROOT, 'docs/tutorial.md'))) writeFileSync(join(folder, name), code);

await import(join(folder, 'app.test.ts'));
const { app } = await import(join(folder, 'app.ts'));
const { programs } = await import(join(folder, 'programs.ts'));

test('the app looks as the tutorial shows it', async () => {
  const snippets = launchHeadless(app, programs, { scale: 2 });
  const list = await snippets.open(app.scenes.list);
  for (const snippet of ['Thanks for the report!', 'git log --oneline --graph', 'support@example.com']) {
    await list.press('new');
    const editor = await snippets.window('editor');
    await editor.fill('draft', snippet);
    await editor.keys('Enter');
  }
  await list.click('snippets.git log --oneline --graph');
  await list.press('copy');
  await expectScreenshot(list, join(ROOT, 'docs/images/tutorial-list.png'));

  await list.keys('Mod+N');
  const editor = await snippets.window('editor');
  await editor.press('save');
  await expectScreenshot(editor, join(ROOT, 'docs/images/tutorial-editor.png'));
  expect([await editor.audit(), snippets.log]).toEqual([[], []]);
});
