import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../scripts/root.ts';
import { expect, test, windowTitled } from './fixtures.ts';

const DEVELOPMENT = join(ROOT, 'examples/workbench/.casement/development');
const DEVELOPMENT_ONLY = /(^|[/\\])(automation|inspector|testing)[/\\]/;

/** The names of the messages of `@electron/remote`, which no minifier changes. */
const REMOTE = ['REMOTE_BROWSER_REQUIRE', 'REMOTE_RENDERER_CALLBACK'];

function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => join(parentPath, name));
}

/**
 * What would give development code away. Main's bundle names each module, and the page's is minified but keeps its
 * strings, so these are the modules' paths and every sentence that only they contain. New modules are covered unasked.
 */
function markers() {
  const sources = ['main', 'preload', 'renderer', 'shared', 'testing']
    .flatMap((folder) => filesIn(join(ROOT, folder)))
    .filter((path) => /(?<!\.test|\.fixture)\.ts$/.test(path))
    .map((path) => ({ path: relative(ROOT, path).replaceAll('\\', '/'), text: readFileSync(path, 'utf8') }));
  const own = sources.filter(({ path }) => DEVELOPMENT_ONLY.test(path));
  const others = [
    ...sources.filter((source) => !own.includes(source)).map(({ text }) => text),
    ...['examples', 'e2e/apps']
      .flatMap((folder) => filesIn(join(ROOT, folder)))
      .flatMap((path) => (path.endsWith('.ts') ? readFileSync(path, 'utf8') : [])),
  ].join();
  const sentences = own.flatMap(({ text }) => text.match(/(?<=['`])[A-Z][a-z]+( [\w.,-]+){3,}/g) ?? []);
  const names = ['CASEMENT_CHANNEL', 'CASEMENT_DIALOGS', 'channel.json', '[redacted-', ...REMOTE];
  return [...own.map(({ path }) => path), ...names, ...sentences.filter((sentence) => !others.includes(sentence))];
}

function found(folder, wanted) {
  return filesIn(folder).flatMap((path) => {
    const bytes = readFileSync(path);
    return wanted.filter((marker) => bytes.includes(marker)).map((marker) => `${relative(folder, path)}: ${marker}`);
  });
}

test('no file of a release build has any of the automation that a development build has', () => {
  const wanted = markers();
  expect(found(DEVELOPMENT, wanted)).toEqual(
    expect.arrayContaining(
      [
        /\.cjs: main\/automation\/channel-server\.ts$/,
        /\.cjs: CASEMENT_CHANNEL$/,
        /\.cjs: The development channel needs its token/,
        /^window.*: There is no automation method/,
        /^window.*: \[redacted-$/,
        /\.cjs: main\/automation\/inspector\//,
      ].map((line) => expect.stringMatching(line)),
    ),
  );
  expect(found(DEVELOPMENT, REMOTE)).toEqual([]);
  expect(found(join(ROOT, 'node_modules/@electron/remote/dist'), REMOTE)).not.toEqual([]);
  const builds = ['dist/examples', 'dist/e2e']
    .map((folder) => join(ROOT, folder))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []));
  expect(builds).toContain(join(ROOT, 'dist/examples/workbench'));
  for (const build of builds) expect(found(build, wanted), build).toEqual([]);
});

test('a release app opens no channel, whatever its environment says', async ({ launch, folder }) => {
  const pointer = join(folder, 'channel');
  const observe = async (build) => {
    const app = await launch(build, [], { CASEMENT_CHANNEL: pointer });
    await windowTitled(app, 'Workbench');
    // A development build has begun to listen before it opens a window.
    const servers = await app.evaluate(() => process._getActiveHandles().filter(({ listening }) => listening).length);
    return { app, servers };
  };
  const release = await observe('workbench');
  await release.app.close();
  expect([release.servers, existsSync(pointer)]).toEqual([0, false]);

  expect((await observe(DEVELOPMENT)).servers).toBe(1);
  await expect.poll(() => existsSync(pointer)).toBe(true);
});
