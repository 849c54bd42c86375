// The manual's pictures of widgets are cut from the gallery's baselines, and fail here once those have changed.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expectScreenshot } from 'casement/testing';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ROOT } from '../root.ts';
import { linksOf } from './links.ts';
import { pagesOf } from './pages.ts';

const FOLDER = join(ROOT, 'docs/images/widgets');
const HEADING_HEIGHT = 88;
const MARGIN = 20;

const links = pagesOf(ROOT).flatMap((page) => linksOf(join(ROOT, page)));
const pictures = [...new Set(links.filter((link) => link.includes('images/widgets/')).map((link) => basename(link)))];

/** Leaves out the page's heading, unless a modal is over it, and all but a margin of each empty band. */
function cut({ width, height, data }) {
  const rows = Array.from({ length: height }, (_, y) => data.subarray(y * width * 4, (y + 1) * width * 4));
  const hasScrim = data[0] < 255;
  const shown = rows.slice(hasScrim ? 0 : HEADING_HEIGHT);
  const empty = Buffer.alloc(width * 4, data.subarray(0, 4));
  const kept = shown.filter((_, y) =>
    shown.slice(Math.max(0, y - MARGIN), y + MARGIN).some((row) => !row.equals(empty)),
  );
  const picture = Object.assign(new PNG({ width, height: kept.length }), { data: Buffer.concat(kept) });
  return PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

test.each(pictures)('%s shows what the gallery draws', async (name) => {
  const baseline = join(ROOT, 'examples/gallery/baselines', name.replace(/png$/, 'light.png'));
  const picture = cut(PNG.sync.read(readFileSync(baseline)));
  await expectScreenshot({ screenshot: async () => picture }, join(FOLDER, name));
});

test('every picture is on a page', () => {
  expect(
    readdirSync(FOLDER)
      .filter((name) => !/\.(actual|diff)\./.test(name))
      .sort(),
  ).toEqual(pictures.sort());
});
