import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Grants } from '../../main/services/grants.ts';
import { files, setUp } from './files.fixture.ts';

test('a folder lists its entries as grants, and can get new ones', async () => {
  const { at, run, codeOf, grants, onDisk } = setUp();
  mkdirSync(at('in/sub'));
  symlinkSync(at('in/sub'), at('in/to-sub'));
  const folder = grants.issue(at('in'));
  const entries = await run(files.list(folder));
  expect(entries.map(({ name, isFolder }) => [name, isFolder])).toEqual([
    ['a.txt', undefined],
    ['sub', true],
    ['to-sub', true],
  ]);
  await run(files.write(await run(files.entry(entries[2], 'new.txt')), 'new'));
  expect(onDisk('in/sub/new.txt')).toBe('new');
  expect(await codeOf(files.entry(folder, '../out/a.txt'))).toBe('invalid');
  expect(await codeOf(files.write(folder, 'x', { overwrite: true }))).toBe('not-a-file');
  const lone = grants.issue(at('later'));
  mkdirSync(at('later'));
  expect(await codeOf(files.list({ ...lone, isFolder: true }))).toBe('denied');
});

test.each([
  ['the file', 'in/sub/a.txt', 'out/a.txt'],
  ['the file, to nothing yet', 'in/sub/a.txt', 'out/new.txt'],
  ['its folder', 'in/sub', 'out'],
  ['the granted folder', 'in', 'out'],
])('an entry is refused once a link out replaces %s, also in a later launch', async (_, link, target) => {
  const { at, run, grants, onDisk } = setUp();
  mkdirSync(at('in/sub'));
  writeFileSync(at('in/sub/a.txt'), 'inside');
  const [, sub] = await run(files.list(grants.issue(at('in'))));
  const [entry] = await run(files.list(sub));
  const restored = new Grants();
  for (const [id, stored] of Object.entries(grants.pathsIn(entry))) restored.restore(id, stored);
  const later = setUp(restored);
  expect((await later.run(files.readText(entry))).content).toBe('inside');

  rmSync(at(link), { recursive: true });
  symlinkSync(at(target), at(link));
  const tasks = [files.readText(entry), files.write(entry, 'x', { overwrite: true }), files.list(entry)];
  expect(await Promise.all(tasks.map(later.codeOf))).toEqual(['denied', 'denied', 'denied']);
  expect(() => restored.pathOf(entry)).toThrow('“a.txt”');
  const states = later.watch(entry);
  await expect.poll(() => states).toMatchObject([{ error: { code: 'denied' } }]);
  expect([onDisk('out/a.txt'), readdirSync(at('out'))]).toEqual(['out', ['a.txt']]);
});

test('a watch outlives replacements of the file and of its folder, and follows a link', async () => {
  const { at, run, watch, grants } = setUp();
  symlinkSync(at('in/a.txt'), at('out/link'));
  const file = grants.issue(at('out/link'));
  const states = watch(file);
  const caughtUp = async () => {
    const { version } = await run(files.readText(file));
    await expect.poll(() => states.at(-1)).toEqual({ status: 'present', version });
  };
  const replace = (text) => {
    writeFileSync(at('in/a.txt~'), text);
    renameSync(at('in/a.txt~'), at('in/a.txt'));
    return caughtUp();
  };
  await caughtUp();
  await replace('one');
  await replace('two');
  rmSync(at('in'), { recursive: true });
  await expect.poll(() => states.at(-1)).toEqual({ status: 'missing' });
  mkdirSync(at('in'));
  await replace('three');
  writeFileSync(at('in/a.txt'), 'in place');
  await caughtUp();
});

test('a watch on a folder hears of an edit to an entry', async () => {
  const { at, watch, grants } = setUp();
  const states = watch(grants.issue(at('in')));
  await expect.poll(() => states.length).toBe(1);
  writeFileSync(at('in/a.txt'), 'edited');
  await expect.poll(() => states.length).toBeGreaterThan(1);
});

test('an entry says that it is a folder, and has a path before it exists', async () => {
  const { at, run, codeOf, grants } = setUp();
  mkdirSync(at('in/sub'));
  const sub = await run(files.entry(grants.issue(at('in')), 'sub'));
  expect(sub.isFolder).toBe(true);
  expect(await codeOf(files.entry(sub, 'x'.repeat(256)))).toBe('invalid');
  const entry = await run(files.entry(sub, 'new.txt'));
  expect(grants.pathOf(entry)).toBe(at('in/sub/new.txt'));
  rmSync(at('in/sub'), { recursive: true });
  symlinkSync(at('out'), at('in/sub'));
  expect(() => grants.pathOf(entry)).toThrow('leads out');
});

test('past the limit on entries, new ones are refused and every grant still works', async () => {
  const { at, run, codeOf, grants } = setUp(new Grants(2));
  const folder = grants.issue(at('in'));
  const [entry] = await run(files.list(folder));
  writeFileSync(at('out/b.txt'), 'b');
  await expect(run(files.list(grants.issue(at('out'))))).rejects.toThrow('at most 2 entries');
  expect([await codeOf(files.entry(folder, 'b')), await codeOf(files.entry(folder, 'c'))]).toEqual([
    'success',
    'too-large',
  ]);
  expect(await run(files.list(folder))).toEqual([entry]);
  for (const file of [entry, grants.issue(at('out/b.txt'))]) expect(await codeOf(files.readText(file))).toBe('success');
});

test('a checkpoint does not pay for the grants that it does not hold', () => {
  const grants = new Grants();
  for (let n = 0; n < 200_000; n++) grants.restore(`grant:${n}`, `/${n}`);
  const held = grants.grantFor({ path: '/held' });
  const start = performance.now();
  for (let n = 0; n < 500; n++) grants.pathsIn(held);
  expect(performance.now() - start).toBeLessThan(500);
  expect(grants.pathsIn([held, `grant:${'0'.repeat(36)}`])).toEqual({ [held.id]: '/held' });
});

test.runIf(process.platform === 'linux')(
  'a watch notices when a folder further up is moved away and back',
  async () => {
    const { at, watch, grants } = setUp();
    mkdirSync(at('in/sub'));
    writeFileSync(at('in/sub/a.txt'), 'inside');
    const states = watch(grants.issue(at('in/sub/a.txt')));
    const becomes = (status) => expect.poll(() => states.at(-1)?.status).toBe(status);
    await becomes('present');
    renameSync(at('in'), at('trashed'));
    await becomes('missing');
    renameSync(at('trashed'), at('in'));
    await becomes('present');
  },
);
