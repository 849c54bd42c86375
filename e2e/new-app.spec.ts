import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { sandboxArguments } from '../testing/electron.ts';
import { manifest } from '../cli/own-package.ts';
import { ROOT } from '../scripts/root.ts';
import { actThroughDesktop, atspi, desktopWindows } from './desktop.ts';
import { expect, test } from './fixtures.ts';
import { outerEnvironment } from './nested-run.ts';

/** A user's terminal: nothing of this repository's npm run or its tools, and the Electron under test. */
function environment() {
  const outer = Object.entries(outerEnvironment()).filter(([name]) => !/^(npm_(?!config_)|FORCE_COLOR$)/.test(name));
  return {
    ...Object.fromEntries(outer),
    PATH: process.env.PATH.replaceAll(/[^:]*node_modules\/\.bin:/g, ''),
    NO_COLOR: '1',
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    ELECTRON_OVERRIDE_DIST_PATH: process.env.CASEMENT_ELECTRON_DIST,
  };
}

/** Runs a command line as a step that must succeed, and gives what it printed. */
function run(cwd, line) {
  return test.step(line, async () => {
    const { error, output } = await new Promise((resolve) =>
      exec(line, { cwd, env: environment() }, (error, out, err) => resolve({ error, output: out + err })),
    );
    expect(error?.code, output).toBeUndefined();
    return output;
  });
}

/** Checks a program while it runs, and then ends it and all that it has started. */
function whileRunning(cwd, program, args, check) {
  return test.step(`${program} runs`, async () => {
    const child = spawn(program, args, { cwd, env: environment(), detached: true });
    const closed = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    try {
      await check();
    } finally {
      if (child.exitCode === null) process.kill(-Number(child.pid), 'SIGINT');
      await closed;
      await test.info().attach('output', { body: output });
    }
    await expect.poll(desktopWindows).not.toContain('Checklist');
  });
}

/** Works both windows as a screen reader would, which a release build allows too. */
async function tickAndShowSummary() {
  await expect.poll(() => actThroughDesktop('check box', 'Package the app'), { timeout: 60_000 }).not.toBe('');
  expect(await actThroughDesktop('push button', 'Show summary')).not.toBe('');
  await expect.poll(desktopWindows).toEqual(expect.arrayContaining(['Checklist', 'Summary']));
  await expect.poll(() => atspi('progress bar', 'Steps done', 'node.queryValue().currentValue')).toBe(25);
}

test('a packed Casement creates an app that passes its tests, reloads, is packaged, and runs', async ({ folder }) => {
  test.skip(process.platform !== 'linux', 'The packaged app is read through AT-SPI.');
  test.setTimeout(600_000);
  const [host, app] = [join(folder, 'host'), join(folder, 'Zoë’s 日記 (2)')];

  await run(ROOT, `npm pack --silent --pack-destination '${folder}'`);
  const [tarball] = readdirSync(folder);
  const pack = { tarball: new Uint8Array(readFileSync(join(folder, tarball))).buffer };
  expect((await publint({ pack, strict: true })).messages).toEqual([]);

  // With this lock file npm takes the versions that are in its cache. It still installs only what is depended on.
  const seed = (project) => copyFileSync(join(ROOT, 'package-lock.json'), join(project, 'package-lock.json'));
  mkdirSync(host);
  writeFileSync(join(host, 'package.json'), '{}');
  seed(host);
  await run(host, `npm install ../${tarball}`);
  expect(['tsx', 'vitest', '@playwright/test'].filter((name) => existsSync(join(host, 'node_modules', name)))).toEqual(
    [],
  );
  await run(host, `npx --no casement create '${app}'`);

  // Most of what the app needs has just been unpacked.
  renameSync(join(host, 'node_modules'), join(app, 'node_modules'));
  seed(app);
  expect(await run(app, 'npm install')).not.toContain('allowScripts');

  const tested = await run(app, 'npm test');
  expect(tested).toMatch(/Tests +2 passed[^]*\n +1 passed/);

  // The app's own check would take an import that a declaration cannot resolve for `any`.
  const entries = Object.keys(manifest.exports).map((subpath) => `import 'casement${subpath.slice(1)}';`);
  writeFileSync(join(app, 'entries.ts'), entries.join('\n'));
  await run(app, 'npx --no -- tsc --skipLibCheck false');
  await run(app, 'npx --no -- casement build --web');
  expect(await run(app, `echo '{"id":1,"method":"open"}' | npx --no casement serve`)).toContain('Show summary');

  const switches = (profile) => ['--force-renderer-accessibility', `--user-data-dir=${join(folder, profile)}`];
  await whileRunning(app, 'npm', ['start', '--', '--', ...switches('developed')], async () => {
    await tickAndShowSummary();
    const view = join(app, 'checklist.ts');
    writeFileSync(view, readFileSync(view, 'utf8').replace("'Show summary'", "'Edited'"));
    await expect.poll(() => atspi('push button', 'Edited', 'True')).toBe(true);
    writeFileSync(view, readFileSync(view, 'utf8').replace("'Edited'", "'Show summary'"));
  });

  // An installer would need tools from GitHub.
  await run(app, 'npm run package -- --dir');
  const unpacked = readdirSync(join(app, 'dist')).find((name) => name.endsWith('-unpacked'));
  const executable = join(app, 'dist', unpacked, 'zoes-2');
  await whileRunning(folder, executable, [...sandboxArguments(), ...switches('packaged')], tickAndShowSummary);
});
