import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { draftName } from '../../main/services/files/drafts.ts';
import { finishFileWrites } from '../../main/services/files/write-service.ts';
import { readStream, writeStream } from '../../renderer/services/file-streams.ts';
import { files, setUp } from './files.fixture.ts';

const MIB = 1024 * 1024;
const overwrite = { overwrite: true };

test('a write replaces only the version that it was given, unless told to overwrite', async () => {
  const { at, run, codeOf, file, onDisk } = setUp();
  expect(await codeOf(files.write(file, 'blind'))).toBe('changed');
  const first = await run(files.write(file, 'één', await run(files.readText(file))));
  const version = await run(files.write(file, new Uint8Array([65]), { version: first }));
  expect(await run(files.readBytes(file))).toEqual({ content: new Uint8Array([65]), version });
  writeFileSync(at('in/a.txt'), 'theirs');
  expect([await codeOf(files.write(file, 'mine', { version })), onDisk()]).toEqual(['changed', 'theirs']);
  expect([await codeOf(files.write(file, 'mine', overwrite)), onDisk()]).toEqual(['success', 'mine']);
  rmSync(at('in/a.txt'));
  expect([await codeOf(files.write(file, 'x', { version })), await codeOf(files.write(file, 'x'))]).toEqual([
    'changed',
    'success',
  ]);
});

test('of several writes from one version, one wins', async () => {
  const { at, run, codeOf, file, onDisk } = setUp();
  const read = await run(files.readText(file));
  const codes = await Promise.all(['0', '1', '2'].map((text) => codeOf(files.write(file, text, read))));
  expect(codes.filter((code) => code !== 'success')).toEqual(['changed', 'changed']);
  expect([onDisk(), readdirSync(at('in'))]).toEqual([String(codes.indexOf('success')), ['a.txt']]);
});

test('a scene that may only read cannot write', async () => {
  const { codeOf, file } = setUp(undefined, ['files']);
  expect(await codeOf(files.write(file, 'x', overwrite))).toBe('denied');
});

test.skipIf(process.platform === 'win32')(
  'a write keeps the mode and follows a link, even a dangling one',
  async () => {
    const { at, run, grants, onDisk } = setUp();
    chmodSync(at('out/a.txt'), 0o751);
    symlinkSync('../out/a.txt', at('in/link'));
    symlinkSync('../out/new.txt', at('in/dangling'));
    await run(files.write(grants.issue(at('in/link')), 'one', overwrite));
    await run(files.write(grants.issue(at('in/dangling')), 'two'));
    expect([onDisk('out/a.txt'), onDisk('out/new.txt'), statSync(at('out/a.txt')).mode & 0o777]).toEqual([
      'one',
      'two',
      0o751,
    ]);
    expect(lstatSync(at('in/link')).isSymbolicLink()).toBe(true);
  },
);

test('a read-only file is left alone, even by root', async () => {
  const { at, codeOf, file, onDisk } = setUp();
  chmodSync(at('in/a.txt'), 0o444);
  expect([await codeOf(files.write(file, 'x', overwrite)), onDisk()]).toEqual(['read-only', 'in']);
});

test.runIf(process.platform === 'linux')(
  'a write that runs out of room leaves the old content and no draft',
  async () => {
    const { at, codeOf, scope, file, onDisk } = setUp();
    const limit = (bytes) => void execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
    limit(MIB);
    onTestFinished(() => limit('unlimited'));
    expect(await codeOf(files.write(file, new Uint8Array(2 * MIB), overwrite))).toBe('disk-full');
    await expect(writeStream(scope, file, [new Uint8Array(9 * MIB)], overwrite)).rejects.toMatchObject({
      code: 'disk-full',
    });
    expect([onDisk(), readdirSync(at('in'))]).toEqual(['in', ['a.txt']]);
  },
);

test('a stream is taken no faster than it is written, and shows only when it is whole', async () => {
  const { at, scope, codeOf, file, onDisk } = setUp();
  function* pieces() {
    for (let n = 0; n < 20; n++) {
      const draft = readdirSync(at('in')).find((name) => name !== 'a.txt');
      expect(n * MIB - (draft ? statSync(at(`in/${draft}`)).size : 0)).toBeLessThan(4 * MIB);
      expect(onDisk()).toBe('in');
      yield new Uint8Array(MIB).fill(n);
    }
  }
  const version = await writeStream(scope, file, pieces(), overwrite);
  const stream = await readStream(scope, file);
  const read = [];
  for await (const bytes of stream) read.push(bytes);
  const expected = Buffer.concat(Array.from({ length: 20 }, (_, n) => Buffer.alloc(MIB, n)));
  expect([stream.version, Buffer.concat(read).equals(expected)]).toEqual([version, true]);
  expect(await codeOf(files.readBytes(file))).toBe('too-large');
  expect(await codeOf(files.write(file, expected, overwrite))).toBe('too-large');

  const reading = stream[Symbol.asyncIterator]();
  await reading.next();
  writeFileSync(at('in/a.txt'), 'theirs');
  await expect(reading.next()).rejects.toMatchObject({ code: 'changed' });
});

test('streamed text may be cut anywhere, or be empty', async () => {
  const { scope, file, onDisk } = setUp();
  await writeStream(scope, file, 'a😀b'.split(''), overwrite);
  expect(onDisk()).toBe('a😀b');
  const long = `a${'😀'.repeat(70_000)}`;
  await writeStream(scope, file, [...long.split(''), Uint8Array.of(33), 'end'], overwrite);
  expect(onDisk() === `${long}!end`).toBe(true);
  await writeStream(scope, file, [], overwrite);
  expect(onDisk()).toBe('');
  await expect(writeStream(scope, file, ['x'])).rejects.toThrow('already exists');
});

test.each([
  ['its source throws', () => JSON.parse('{'), 'SyntaxError', 'in'],
  ['it is cancelled', ({ cancel }) => cancel(), 'Cancelled', 'in'],
  ['the file changes', ({ at }) => writeFileSync(at('in/a.txt'), 'theirs'), 'ServiceError', 'theirs'],
])('a stream leaves nothing behind if %s', async (_, interrupt, name, content) => {
  const setup = setUp();
  const { at, run, scope, file } = setup;
  function* pieces() {
    yield new Uint8Array(3 * MIB);
    interrupt(setup);
    yield 'end';
  }
  await expect(writeStream(scope, file, pieces(), await run(files.readText(file)))).rejects.toMatchObject({ name });
  await expect.poll(() => readdirSync(at('in'))).toEqual(['a.txt']);
  expect(readFileSync(at('in/a.txt'), 'utf8')).toBe(content);
});

test('text is UTF-8 unless it has a byte order mark, and is never guessed at', async () => {
  const { at, run, file } = setUp();
  const read = (bytes) => {
    writeFileSync(at('in/a.txt'), bytes);
    return run(files.readText(file)).then(({ content }) => content);
  };
  expect(await read('\uFEFFé\r\n')).toBe('é\r\n');
  expect(await read(Buffer.from('\uFEFFé', 'utf16le'))).toBe('é');
  await expect(read(Buffer.from('é', 'latin1'))).rejects.toThrow('“a.txt” is not UTF-8 text');
});

test('writes that main has received outlive their window, in order, and a failure is logged', async () => {
  const { at, codeOf, file, onDisk, closeWindow, logged } = setUp();
  await codeOf(files.write(file, 'heard by the page'));
  void codeOf(files.write(file, new Uint8Array(16 * MIB), overwrite));
  void codeOf(files.write(file, 'last', overwrite));
  void codeOf(files.write(file, 'blind'));
  // Calls arrive in order, and this one is refused without a look at the disk.
  await codeOf(files.readText({ id: 'none', name: 'none' }));
  closeWindow();
  await finishFileWrites();
  expect([onDisk().slice(0, 9), readdirSync(at('in'))]).toEqual(['last', ['a.txt']]);
  expect(logged).toEqual([expect.stringContaining('“a.txt” already exists')]);
});

test.runIf(process.platform === 'linux')('a write keeps the ACL and the extended attributes', async () => {
  const { at, run, file, onDisk } = setUp();
  const python = (code) =>
    execFileSync('/usr/bin/python3', ['-c', `import os, sys; ${code}`, at('in/a.txt')], { encoding: 'utf8' });
  // The owner and user 1234 may read and write, and the group nothing, although the mode then reads 660.
  const acl = '02000000 01000600ffffffff 02000600d2040000 04000000ffffffff 10000600ffffffff 20000000ffffffff';
  python(`os.setxattr(sys.argv[1], 'system.posix_acl_access', bytes.fromhex('${acl}'))`);
  python(`os.setxattr(sys.argv[1], 'user.tag', b'red')`);
  const attributes = () =>
    python('print(sorted((name, os.getxattr(sys.argv[1], name)) for name in os.listxattr(sys.argv[1])))');
  const before = attributes();
  await run(files.write(file, 'new', overwrite));
  expect([onDisk(), attributes()]).toEqual(['new', before]);
});

test('a write clears away the drafts of killed processes, and no other', async () => {
  const { at, run, file } = setUp();
  const kept = [draftName(process.ppid), 'download.part'];
  for (const name of [...kept, draftName(spawnSync(process.execPath, ['-v']).pid)]) writeFileSync(at(`in/${name}`), '');
  await run(files.write(file, 'new', { overwrite: true }));
  expect(readdirSync(at('in')).sort()).toEqual([...kept, 'a.txt'].sort());
});

test('text or bytes over 16 MiB in one write are too large, and what is neither is invalid', async () => {
  const { file, codeOf } = setUp();
  const contents = ['x'.repeat(2 ** 24 + 1), new Uint8Array(2 ** 24 + 1), null];
  const codes = await Promise.all(contents.map((content) => codeOf(files.write(file, content, { overwrite: true }))));
  expect(codes).toEqual(['too-large', 'too-large', 'invalid']);
});
