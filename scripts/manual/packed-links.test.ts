import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../root.ts';
import { linksOf } from './links.ts';
import { pagesOf } from './pages.ts';

test('the pages in the package link only to files that it holds', () => {
  const packed = [...manifest.files, 'README.md', 'LICENSE'];
  const isPacked = (path) => packed.some((entry) => `${path}/`.startsWith(`${entry}/`));
  const targets = pagesOf(ROOT)
    .map((page) => page.replaceAll('\\', '/'))
    .filter(isPacked)
    .flatMap((page) =>
      linksOf(join(ROOT, page))
        .filter((link) => !URL.canParse(link) && !link.startsWith('#'))
        .map((link) => posix.join(dirname(page), link.split('#')[0])),
    );
  expect(targets).toContain('CHANGELOG.md');
  expect(targets.filter((path) => !isPacked(path))).toEqual([]);
});
