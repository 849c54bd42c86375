import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { watchPageModules } from './page-modules.ts';

const SLOW = { timeout: 20_000 };

async function watched(files) {
  const root = mkdtempSync(join(tmpdir(), 'casement é '));
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  let last;
  const stop = await watchPageModules(
    { root, outDir: join(root, 'out') },
    (code, problems) => (last = { code, problems }),
  );
  onTestFinished(() => stop().then(() => rmSync(root, { recursive: true })));
  return { write, last: () => last };
}

const TYPES = '\uFEFF// A comment\r\n\r\ninterface Gone {\r\n  field: string;\r\n}\r\n';

test.each([
  ['a syntax error', 'const = 1;', 'window.ts:6:7', /^Unexpected token$/],
  ['a missing file', "import './absent.ts';", 'window.ts:6:8', /absent\.ts/],
  ['a missing package', "import 'absent';", 'window.ts:6:8', /^Could not resolve 'absent'/],
  ['a missing export', "import { absent } from './other.ts'; absent();", 'window.ts:6:10', /"absent" is not exported/],
])('%s is placed in the file as it was written', SLOW, async (_, source, place, message) => {
  const { last } = await watched({ 'window.ts': `${TYPES}${source}\r\n`, 'other.ts': 'export const present = 1;' });
  await expect.poll(last, SLOW).toEqual({ problems: [{ place, source, message: expect.stringMatching(message) }] });
});

test('a failed build recovers when its missing file appears in a new folder', SLOW, async () => {
  const { write, last } = await watched({ 'window.ts': "import './new/later.ts';" });
  await expect.poll(() => last()?.problems, SLOW).toHaveLength(1);
  write('new/later.ts', '');
  await expect.poll(last, SLOW).toMatchObject({ problems: [], code: { entry: expect.any(String) } });
});

test('a build recovers when the import of a package that cannot be bundled is removed', SLOW, async () => {
  const { write, last } = await watched({
    'window.ts': "import 'broken';",
    'node_modules/broken/package.json': '{"name":"broken","type":"module","main":"index.js"}',
    'node_modules/broken/index.js': "import './absent.js';",
  });
  await expect.poll(() => last()?.problems, SLOW).toHaveLength(1);
  write('window.ts', '');
  await expect.poll(() => last().problems, SLOW).toEqual([]);
});
