import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { scratchFolder } from './folder.fixture.ts';
import { StoredFile } from './stored-file.ts';

function setUp(content?) {
  const folder = scratchFolder();
  const path = join(folder, 'state.json');
  if (content !== undefined) writeFileSync(path, content);
  const open = () => new StoredFile({ path, version: 2, schema: z.array(z.string()), initial: [], log() {} });
  return { open, contents: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')) };
}

test('a value comes back, and its file carries the format version', () => {
  const { open, contents } = setUp();
  open().set(['a']);
  expect([open().value, contents()]).toEqual([['a'], ['{"version":2,"data":["a"]}']]);
});

test.each(['', '{"version":2,"da', '{"version":2,"data":7}'])('the corrupt file %j is set aside', (content) => {
  const { open, contents } = setUp(content);
  open().set(['a']);
  expect(contents()).toEqual(['{"version":2,"data":["a"]}', content]);
});

test('a file from a newer version is left untouched', () => {
  const { open, contents } = setUp('{"version":3,"data":{}}');
  const file = open();
  file.set(['a']);
  expect([file.value, contents()]).toEqual([['a'], ['{"version":3,"data":{}}']]);
});
