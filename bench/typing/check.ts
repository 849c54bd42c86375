import { readFile } from 'node:fs/promises';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import * as z from 'zod';
import { type Page, poll } from '../harness/page.ts';
import type { Contender, Prepared } from './contenders.ts';
import { EDITOR_AREA } from './setup.ts';
import { press } from './typist.ts';

/** The DevTools protocol's bit for Cmd or Ctrl. */
const MOD = process.platform === 'darwin' ? 4 : 2;
/** A letter has more ink than this, so a caret that has moved over unchanged text does not pass. */
const MIN_PIXELS_PER_KEY = 10;

/** Fails unless the whole document is the one that was opened, with all that was typed in one place near its middle. */
export async function checkText(
  page: Page,
  { kind }: Contender,
  { path, text }: Prepared,
  typed: string,
): Promise<void> {
  const result = kind === 'workbench' ? await saved(page, path, text) : await page.evaluate('benchText()', z.string());
  const at = result.indexOf(typed);
  if (at < 0 || result.replace(typed, '') !== text)
    throw new Error('Its text is not the document with what was typed.');
  if (Math.abs(at - text.length / 2) > Math.max(400, text.length / 10))
    throw new Error(`It typed at ${at}, which is not the middle of ${text.length}.`);
}

/** Fails unless two screenshots differ as `count` keys should make them, of `total` since the launch. */
export function checkScreen({ kind }: Contender, screenshots: readonly Buffer[], count: number, total: number): void {
  const [before, after] = screenshots.map((png) => {
    const area = new PNG({ ...EDITOR_AREA });
    PNG.bitblt(PNG.sync.read(png), area, EDITOR_AREA.x, EDITOR_AREA.y, area.width, area.height, 0, 0);
    return area.data;
  });
  const isRight =
    kind === 'floor'
      ? after?.[2] === total % 256
      : before &&
        after &&
        pixelmatch(before, after, undefined, EDITOR_AREA.width, EDITOR_AREA.height) >= count * MIN_PIXELS_PER_KEY;
  if (!isRight) throw new Error('The screen does not show what was typed.');
}

async function saved(page: Page, path: string, original: string): Promise<string> {
  await press(page, 's', 0, MOD);
  return poll('the note to be saved', async () => {
    const text = await readFile(path, 'utf8');
    return text === original ? undefined : text;
  });
}
