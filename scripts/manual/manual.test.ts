import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SERVICE_NAMES } from '../../shared/services.ts';
import { ROOT } from '../root.ts';
import { checkSamples } from './check-samples.ts';
import { brokenLinks } from './links.ts';

function manualOf(pages) {
  const root = mkdtempSync(join(tmpdir(), 'casement manual é-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'docs'));
  for (const [page, text] of Object.entries(pages)) writeFileSync(join(root, page), text);
  return root;
}

const block = (code, info = 'ts') => `# Page\n\n\`\`\`${info}\n${code}\n\`\`\`\n`;

test('each wrong sample fails at its page and line, and a right one passes', () => {
  const errors = checkSamples(
    manualOf({
      'README.md': block("const text = 'Save';\nbutton({ label: text, onPress: 1 });\nfocus('save');"),
      'docs/a-prop.md': block("\nbutton({ label: 'Save', onPress: 1, colour: 'red' });").replaceAll('\n', '\r\n'),
      'docs/b-given.md': block("env.clipboard.readText();\nenv.clipboard.writeText(1);\nawait ui.pres('a');"),
      'docs/c-member.md': block("title: () => 'Notes',\nview: (count) => count,", 'ts of=Program<number,never>'),
      'docs/d-files.md': block('// a.ts\nexport const size = 1;\n\n// b.ts\ntext({}, size);'),
      'docs/e-imports.md': block("import { row } from 'casement';\nrow({}, [column({}, [])]);"),
      'docs/f-private.md': block("import { METHODS } from 'casement/app';"),
      'docs/g-syntax.md': block('row({}, […]);'),
    }),
  );
  expect(errors).toEqual([
    expect.stringMatching(/^docs.a-prop.md:5: .*'colour' does not exist/),
    expect.stringMatching(/^docs.b-given.md:5: .*'number' is not assignable/),
    expect.stringMatching(/^docs.b-given.md:6: .*'pres' does not exist/),
    expect.stringMatching(/^docs.c-member.md:5: .*'number' is not assignable to type 'View/s),
    expect.stringMatching(/^docs.d-files.md:8: .*not assignable to .*'TextContent/),
    expect.stringMatching(/^docs.e-imports.md:5: Cannot find name 'column'/),
    expect.stringMatching(/^docs.f-private.md:4: .*no exported member 'METHODS'/),
    expect.stringMatching(/^docs.g-syntax.md:4: Invalid character/),
  ]);
});

test('a link to a missing file, heading or picture is found', () => {
  const root = manualOf({
    'README.md': '[a](docs/a.md#the-view-function) [b](docs/a.md#gone) [c](https://example.com/) `[d](code.md)`',
    'docs/a.md': '# The `view` function\n\n[a](#self) [![b](b.png)](../README.md)\n\n<source srcset="c.png">',
  });
  expect(brokenLinks(root).map((each) => each.split(': ')[1])).toEqual(['docs/a.md#gone', '#self', 'b.png', 'c.png']);
});

test("the manual's links all resolve", () => {
  expect(brokenLinks(ROOT)).toEqual([]);
});

test('the page of services lists each one that an app can call', () => {
  const listed = readFileSync(join(ROOT, 'docs/services.md'), 'utf8').match(/(?<=^\| \[`)\w+/gm);
  expect(new Set([...listed, 'page'])).toEqual(new Set(SERVICE_NAMES));
});
