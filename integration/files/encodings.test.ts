import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { files, setUp } from './files.fixture.ts';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('text that was read as %s is written so each time', async (_, encode) => {
  const { at, file, run } = setUp();
  writeFileSync(at('in/a.txt'), encode('Zoë\r\n'));
  const { content, version } = await run(files.readText(file));
  const next = await run(files.write(file, content, { version }));
  await run(files.write(file, `${content}😀`, { version: next }));
  expect(readFileSync(at('in/a.txt'))).toEqual(encode('Zoë\r\n😀'));
});

test('a file keeps its encoding when a later launch writes what an earlier one read', async () => {
  const { at, file, run, grants } = setUp();
  writeFileSync(at('in/a.txt'), Buffer.from('\ufeffold', 'utf16le'));
  const { version } = await run(files.readText(file));
  await setUp(grants).run(files.write(file, 'new', { version }));
  expect(readFileSync(at('in/a.txt'))).toEqual(Buffer.from('\ufeffnew', 'utf16le'));
});

test('text that replaces a file which was not read takes nothing from it', async () => {
  const { at, file, run, onDisk } = setUp();
  writeFileSync(at('in/a.txt'), Buffer.from('\ufeffold', 'utf16le'));
  await run(files.write(file, '{}', { overwrite: true }));
  expect(onDisk()).toBe('{}');
});
