import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { diff } from '../../shared/patch.ts';
import { scratchFolder } from '../folder.fixture.ts';
import { flushStoredFiles, StoredFile } from './stored-file.ts';

function setUp(content?) {
  const folder = scratchFolder();
  const path = join(folder, 'state.json');
  const log = [];
  if (content !== undefined) writeFileSync(path, content);
  const create = () => new StoredFile({ path, version: 2, schema: z.array(z.string()), log: (line) => log.push(line) });
  const file = create();
  let last;
  return {
    path,
    log,
    file,
    read: () => create().read(),
    contents: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    write(value) {
      file.write(value, last && diff(last, value));
      last = value;
      return flushStoredFiles();
    },
  };
}

const A = '{"version":2,"data":["a"]}\n';

test('a value comes back, and its file carries the format version', async () => {
  const { write, read, contents } = setUp();
  await write(['a']);
  expect([read(), contents()]).toEqual([['a'], [A]]);
});

test.each(['', '{"version":2,"da', '{"version":2,"data":7}'])('the corrupt file %j is set aside', async (content) => {
  const { file, write, contents } = setUp(content);
  expect(file.read()).toBeUndefined();
  await write(['a']);
  expect(contents()).toEqual([A, content]);
});

test('a file from a newer version is left untouched', async () => {
  const { file, write, contents } = setUp('{"version":3,"data":{}}');
  expect(file.read()).toBeUndefined();
  await write(['a']);
  file.setAside();
  file.remove();
  await flushStoredFiles();
  expect(contents()).toEqual(['{"version":3,"data":{}}']);
});
