import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { WindowSession } from '../../shared/host/window-session.ts';
import { diff } from '../../shared/patch.ts';
import { scratchFolder } from '../folder.fixture.ts';
import { Grants } from '../services/grants.ts';
import { flushStoredFiles } from './stored-file.ts';
import { WindowFiles } from './window-files.ts';

const PLACEMENT = { bounds: { x: -10, y: 20, width: 300, height: 200 }, maximized: true, fullScreen: false };
const LARGE = 'x'.repeat(70_000);

function launch(profile = scratchFolder(), contents = {}) {
  const folder = join(profile, 'windows');
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  const grants = new Grants();
  const files = new WindowFiles(profile, grants, () => {});
  const session = new WindowSession(files);
  const loaded = session.load();
  return {
    profile,
    grants,
    files,
    session,
    loaded,
    names: () => readdirSync(folder),
    onDisk: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    keep(value) {
      if (!session.get(1)) session.add(1, { scene: 'note', primary: true }, true);
      session.checkpoint(1, 1, diff(session.get(1).checkpoint?.value, value));
      return flushStoredFiles();
    },
  };
}

test('a file of format version 1 opens', () => {
  const grant = 'grant:00000000-0000-4000-8000-000000000000';
  const { loaded, grants } = launch(undefined, {
    'w.json':
      '{"version":1,"data":{"id":"w","scene":"note","key":"k","order":4,"parent":"p","primary":true,' +
      '"placement":{"bounds":{"x":-10,"y":20,"width":300,"height":200},"maximized":true,"fullScreen":false},' +
      `"checkpoint":{"version":2,"value":{"text":"helo","list":[1],"old":1}},"grants":{"${grant}":"/a.csv"}}}\n` +
      '\u001E[{"path":["checkpoint","value","text"],"at":3,"remove":0,"insert":"l"}]\n' +
      '\u001E[{"path":["checkpoint","value","list"],"at":0,"remove":1,"insert":[2]},{"path":["checkpoint","value","old"]}]\n' +
      '\u001E[{"path":["primary"],"value":false}]\n',
  });
  const checkpoint = { version: 2, value: { text: 'hello', list: [2] } };
  expect(loaded).toEqual([
    { id: 'w', scene: 'note', key: 'k', order: 4, parent: 'p', primary: false, placement: PLACEMENT, checkpoint },
  ]);
  expect(grants.pathOf({ id: grant })).toBe('/a.csv');
});

test('the next launch has the last of any series of checkpoints and moves', async () => {
  const steps = fc.array(fc.tuple(fc.jsonValue({ maxDepth: 2 }), fc.boolean(), fc.boolean()), { minLength: 1 });
  const property = fc.asyncProperty(steps, async (list) => {
    const { profile, session, keep } = launch();
    for (const [value, isLarge, waits] of list) {
      const writing = keep({ value, text: isLarge ? LARGE : '' });
      if (waits) await writing;
      session.update(1, { primary: waits, placement: isLarge ? PLACEMENT : undefined });
    }
    await flushStoredFiles();
    expect(diff(launch(profile).loaded, [session.get(1)])).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: 15 });
}, 30_000);

test('the grants that a checkpoint holds come back, and no other path is on disk', async () => {
  const { profile, grants, keep, onDisk } = launch();
  const [dropped, held, asKey, unused] = ['/dropped', '/held', '/as-key', '/unused'].map((path) => grants.issue(path));
  await keep({ LARGE, files: [dropped.id] });
  await keep({ LARGE, files: [dropped.id, held.id], scrolls: { [asKey.id]: 0 } });
  await keep({ LARGE, files: [held.id], scrolls: { [asKey.id]: 0 } });
  expect(
    onDisk()
      .join()
      .match(/\/dropped|\/unused/),
  ).toBeNull();
  const next = launch(profile).grants;
  expect([next.pathOf(held), next.pathOf(asKey), next.issue('/held')]).toEqual(['/held', '/as-key', held]);
  for (const grant of [dropped, unused]) expect(() => next.pathOf(grant)).toThrow('not given access');
});

test('a change is searched for grants, and the rest of the checkpoint is not', async () => {
  const { grants, keep } = launch();
  const file = grants.issue('/held');
  await keep({ file, pieces: [LARGE, 'a'] });
  const pathsIn = vi.spyOn(grants, 'pathsIn');
  await keep({ file, pieces: [LARGE, 'ab'] });
  await keep({ file, pieces: [LARGE, 'a', 'b'] });
  expect(JSON.stringify(pathsIn.mock.calls).length).toBeLessThan(200);
});

test('whatever the changes, the paths on disk are those of the grants that are held', async () => {
  const { profile, grants, keep } = launch();
  const ids = fc.constantFrom('plain', ...['/a', '/b', '/c'].map((path) => grants.issue(path).id));
  const value = fc.dictionary(ids, fc.oneof(ids, fc.array(fc.oneof(ids, fc.dictionary(ids, ids)), { maxLength: 3 })));
  const property = fc.asyncProperty(value, async (kept) => {
    await keep(kept);
    const [name] = readdirSync(join(profile, 'windows'));
    expect(JSON.parse(readFileSync(join(profile, 'windows', name), 'utf8')).data.grants).toEqual(grants.pathsIn(kept));
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
}, 30_000);

test('a corrupt file is set aside, a newer one is left, and half a write is cleared away', async () => {
  const { profile, keep } = launch();
  await keep('work');
  const next = launch(profile, { 'x.json': '{"vers', 'y.json': '{"version":2}', 'z.json.tmp-12ab': '{' });
  expect(next.loaded).toMatchObject([{ checkpoint: { value: 'work' } }]);
  expect(next.names().slice(1)).toEqual([expect.stringMatching(/^x\.json\.corrupt-/), 'y.json']);
  expect(next.onDisk().slice(1)).toEqual(['{"vers', '{"version":2}']);
});

test.each([
  ['forget', []],
  ['set-aside', [expect.stringContaining('last')]],
])('a window that closes during a write, to %s its state, does not come back', async (fate, left) => {
  const { profile, session, keep, onDisk } = launch();
  await keep('first');
  const writing = keep('last');
  session.release(1, fate);
  await writing;
  expect([launch(profile).loaded, onDisk()]).toEqual([[], left]);
});

test('each scene’s placement comes back', async () => {
  const { profile, files } = launch();
  files.savePlacement('note', PLACEMENT);
  await flushStoredFiles();
  const next = launch(profile).files;
  expect([next.placementOf('note'), next.placementOf('constructor')]).toEqual([PLACEMENT, undefined]);
});
