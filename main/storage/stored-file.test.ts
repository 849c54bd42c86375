import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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

test('a file that an editor saved with a byte order mark is read', () => {
  const { read, log } = setUp(`\ufeff${A.trim()}\r\n`);
  expect([read(), log]).toEqual([['a'], []]);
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

test('two corrupt files in one millisecond are both kept', () => {
  vi.spyOn(Date, 'now').mockReturnValue(1);
  onTestFinished(() => void vi.restoreAllMocks());
  const { path, read, contents } = setUp('first');
  read();
  writeFileSync(path, 'second');
  read();
  expect(contents()).toEqual(['first', 'second']);
});

describe('a large value', () => {
  const large = (end) => ['x'.repeat(70_000) + end];
  const entries = (path) => readFileSync(path, 'utf8').split('\u001E').length - 1;

  test('appends small entries, and is written whole again before they are slow to replay', async () => {
    const { path, write, read } = setUp();
    await write(large(''));
    const { size } = statSync(path);
    for (let typed = 1; typed <= 100; typed++) await write(large('y'.repeat(typed)));
    expect([entries(path), statSync(path).size - size < 6000]).toEqual([100, true]);
    expect(read()).toEqual(large('y'.repeat(100)));
    await write(large('z'));
    expect([entries(path), read()]).toEqual([0, large('z')]);
  }, 30_000);

  test('in short pieces takes many more entries, because each is quick to replay', async () => {
    const { path, write, read } = setUp();
    const pieces = Array.from({ length: 25 }, () => 'x'.repeat(4000));
    for (let typed = 0; typed <= 120; typed++) await write(pieces.with(7, pieces[7] + 'y'.repeat(typed)));
    expect([entries(path), read()[7].length]).toEqual([120, 4120]);
  }, 30_000);

  test('is written whole again when its journal would outgrow it', async () => {
    const { path, write } = setUp();
    const counts = [];
    for (const end of ['', 'a', 'b', 'c']) {
      await write(large(end.repeat(30_000)));
      counts.push(entries(path));
    }
    expect(counts).toEqual([0, 1, 2, 0]);
  });

  test('cut at any byte after its snapshot reads as the last state that is whole', async () => {
    const ends = fc.array(fc.string({ unit: fc.constantFrom('😀', '😁', 'é', '\n', '\u001E'), maxLength: 3 }), {
      minLength: 4,
      maxLength: 4,
    });
    const property = fc.asyncProperty(ends, async (list) => {
      const { path, write, read, log } = setUp();
      const states = [];
      for (const end of list) {
        await write(large(end));
        states.push({ end, size: statSync(path).size });
      }
      for (let cut = states.at(-1).size; cut >= states[0].size; cut--) {
        truncateSync(path, cut);
        // An entry is whole without its line break.
        expect(read()[0].slice(70_000)).toBe(states.findLast(({ size }) => size - 1 <= cut).end);
      }
      expect(log).toEqual([]);
    });
    await fc.assert(property, { seed: 3, numRuns: 5 });
  });

  test('keeps every change of a burst that does not wait for the disk', async () => {
    const { write, read } = setUp();
    await write(large(''));
    await Promise.all(['a', 'ab', 'b'].map((end) => write(large(end))));
    expect(read()).toEqual(large('b'));
  });

  test('with a damaged entry reads as the state before it, and a copy is kept', async () => {
    const { path, write, read, contents } = setUp();
    for (const end of ['', 'a', 'ab', 'abc']) await write(large(end));
    const damaged = readFileSync(path, 'utf8').replace('"b"', '"b');
    writeFileSync(path, damaged);
    expect([read(), contents()]).toEqual([large('a'), [damaged, damaged]]);
  });

  test('survives its file being deleted', async () => {
    const { path, write, read } = setUp();
    await write(large(''));
    rmSync(path);
    await write(large('a'));
    expect(read()).toEqual(large('a'));
  });
});

describe('a write that fails', () => {
  async function failed() {
    const world = setUp();
    mkdirSync(world.path);
    await world.write(['a']);
    expect(world.log).toEqual([expect.stringContaining('was not saved')]);
    rmSync(world.path, { recursive: true });
    return world;
  }

  test('is tried again before the app ends, though nothing has changed since', async () => {
    const { read } = await failed();
    await flushStoredFiles();
    expect(read()).toEqual(['a']);
  });

  test('is reported to whoever asks, until one succeeds', async () => {
    const { file } = await failed();
    await expect(file.confirm()).rejects.toThrow('could not be written');
    file.write(['b']);
    await expect(file.confirm()).resolves.toBeUndefined();
  });

  test('does not bring back a file that has been removed since', async () => {
    const { file, read } = await failed();
    file.remove();
    await flushStoredFiles();
    expect(read()).toBeUndefined();
  });
});

test('what a write that was cut short left behind goes when its file is next read', () => {
  const { path, read, contents } = setUp(A);
  writeFileSync(`${path}.tmp-0123456789abcdef`, '{"vers');
  expect([read(), contents()]).toEqual([['a'], [A]]);
});
