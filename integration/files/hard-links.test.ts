import { linkSync, readdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { files, setUp } from './files.fixture.ts';

async function linked() {
  const set = setUp();
  linkSync(set.at('in/a.txt'), set.at('out/b.txt'));
  const { version } = await set.run(files.readText(set.file));
  return { ...set, version, names: () => readdirSync(set.at('in')) };
}

/** Has writes at this position fail. The draft is written another way. */
async function failAt(path, position) {
  const handle = await open(path);
  const prototype = Object.getPrototypeOf(handle);
  await handle.close();
  const { write } = prototype;
  prototype.write = async function (...input) {
    if (input[3] !== position) return write.apply(this, input);
    await write.call(this, input[0], 0, 1, position);
    throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
  };
  onTestFinished(() => void (prototype.write = write));
}

test('a write reaches every hard link of a file, whether it grows or shrinks', async () => {
  const { file, run, onDisk, names, ...first } = await linked();
  let { version } = first;
  for (const content of ['0123456789'.repeat(300_000), 'é', '']) {
    version = await run(files.write(file, content, { version }));
    expect([onDisk() === content, onDisk('out/b.txt') === content, names()]).toEqual([true, true, ['a.txt']]);
  }
});

test('of two writes from one version through two links, one is refused', async () => {
  const { file, grants, at, version, codeOf } = await linked();
  const writes = [file, grants.issue(at('out/b.txt'))].map((each) => codeOf(files.write(each, 'longer', { version })));
  expect(new Set(await Promise.all(writes))).toEqual(new Set(['changed', 'success']));
});

test('a disk that fills as a linked file grows leaves its content whole', async () => {
  const { file, at, version, codeOf, onDisk, names } = await linked();
  await failAt(at('in/a.txt'), 2);
  expect([await codeOf(files.write(file, 'longer', { version })), onDisk(), names()]).toEqual([
    'disk-full',
    'in',
    ['a.txt'],
  ]);
});

test('a failure halfway leaves the new content beside a linked file, and says where', async () => {
  const { file, at, version, run, onDisk, names } = await linked();
  await failAt(at('in/a.txt'), 0);
  const { message } = await run(files.write(file, 'longer', { version })).catch((error) => error);
  const [, rescue] = names();
  expect([message, onDisk(`in/${rescue}`)]).toEqual([expect.stringContaining(rescue), 'longer']);
});
