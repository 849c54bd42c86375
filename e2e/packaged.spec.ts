import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { ROOT } from '../scripts/root.ts';
import { killGroup } from '../testing/playwright/end-process.ts';
import { expect, packageInto, processesOf, test } from './packaged/fixtures.ts';

test.skip(process.platform !== 'linux', 'These read the app through AT-SPI.');
test.slow();

const ACCESSIBLE = '--force-renderer-accessibility';
const STARTED = { timeout: 30_000 };

const filesIn = (folder) => (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []);

function logOf(user, name) {
  const file = join(user.env.XDG_CONFIG_HOME, name, 'logs/main.log');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

test('the packaged Workbench is fused and sandboxed, opens a CSV and a link, and logs a crash', async ({
  folder,
  user,
}) => {
  const packaged = await packageInto(folder, 'examples/workbench', { extends: join(ROOT, 'electron-builder.yml') });
  const executable = join(packaged, 'workbench');

  await test.step('the archive is small, and has bundles and assets only', () => {
    const archive = join(packaged, 'resources/app.asar');
    expect(filesIn(join(packaged, 'resources'))).toEqual(['app.asar']);
    expect(statSync(archive).size).toBeLessThan(3_000_000);
    const kinds = new Set(listPackage(archive, { isPack: false }).flatMap((path) => /\.\w+$/.exec(path) ?? []));
    expect([...kinds].sort()).toEqual(['.cjs', '.css', '.html', '.js', '.json', '.woff2']);
    const bytes = readFileSync(archive);
    expect(['CASEMENT_CHANNEL', '@electron/remote', 'electron-updater'].filter((text) => bytes.includes(text))).toEqual(
      [],
    );
  });

  const wire = await getCurrentFuseWire(executable);
  const fuses = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  };
  for (const [name, state] of Object.entries(fuses))
    expect(String.fromCodePoint(wire[FuseV1Options[name]]), name).toBe(state);

  writeFileSync(join(folder, 'my cities.csv'), '\uFEFFCity,Country\r\nZürich,Switzerland\r\nQuito,Ecuador\r\n');
  const app = user.start(executable, [ACCESSIBLE, '--inspect=0', '--remote-debugging-port=0', 'my cities.csv'], {
    ELECTRON_RUN_AS_NODE: '1',
  });
  const cells =
    '[each.name for each in pyatspi.findAllDescendants(node, lambda each: each.getRoleName() == "table cell")]';
  await expect
    .poll(() => user.atspi('table', 'my cities.csv', cells), STARTED)
    .toEqual(['Zürich', 'Switzerland', 'Quito', 'Ecuador']);
  expect(app.output).not.toMatch(/(Debugger|DevTools) listening/);

  const pages = processesOf(app).filter(({ command }) => command.includes('--type=renderer'));
  expect(pages).not.toEqual([]);
  for (const { status } of pages) {
    expect(status).toMatch(/^Uid:\t[1-9]/m);
    // Chromium's two layers: a process namespace of its own, and a filter on system calls.
    const namespaces = (text) => /^NSpid:(.*)/m.exec(text)[1].split('\t').length;
    const filters = (text) => Number(/^Seccomp_filters:\t(\d+)/m.exec(text)[1]);
    const main = readFileSync(`/proc/${app.pid}/status`, 'utf8');
    expect(namespaces(status)).toBeGreaterThan(namespaces(main));
    expect(filters(status)).toBeGreaterThan(filters(main));
  }

  expect(logOf(user, 'Workbench')).not.toContain('[table]');
  for (const { pid } of pages) process.kill(pid, 'SIGKILL');
  await expect.poll(() => logOf(user, 'Workbench')).toContain("[table] The page's process ended: killed.");

  await user.run(executable, 'workbench://sample');
  await expect
    .poll(user.titles, STARTED)
    .toEqual(expect.arrayContaining(['my cities.csv', expect.stringMatching(/sample/i)]));
});

test('a packaged app keeps a secret, logs its faults, and updates only once its window agrees', async ({
  folder,
  user,
}) => {
  // An AppImage is one executable file, so a script stands in for the new one. It records that it was started.
  const update = '#!/bin/sh\necho started > "$0.log"\n';
  const feed = { version: '1.0.0', body: update };
  const server = createServer(({ url }, response) => {
    const sha512 = createHash('sha512').update(update).digest('base64');
    const files = [{ url: 'Shipped.AppImage', sha512, size: update.length }];
    response.end(url.includes('.yml') ? JSON.stringify({ version: feed.version, files }) : feed.body);
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const packaged = await packageInto(folder, 'e2e/packaged/app', {
    extraMetadata: { name: 'shipped', productName: 'Shipped', version: '1.0.0' },
    publish: { provider: 'generic', url: `http://127.0.0.1:${server.address().port}` },
  });
  const binaries = filesIn(join(packaged, 'resources')).filter((path) => path.endsWith('.node'));
  expect(binaries).toEqual([`app.asar.unpacked/prebuilds/linux-${process.arch}/keytar.node`]);

  user.start('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets']).stdin.end('password');
  await user.run('gdbus', 'wait', '--session', '--timeout=30', 'org.freedesktop.secrets');
  const image = join(folder, 'Shipped.AppImage');
  writeFileSync(image, 'old');
  const launch = (mount, ...args) =>
    user.start(join(packaged, 'shipped'), [ACCESSIBLE, ...args], { APPIMAGE: image, APPDIR: mount });
  // AT-SPI has renamed this role.
  const roleName = 'import pyatspi; print(pyatspi.Atspi.role_get_name(pyatspi.ROLE_PUSH_BUTTON), end="")';
  const button = await user.run('/usr/bin/python3', '-c', roleName);
  async function press(name, title?) {
    await expect.poll(() => user.atspi(button, name, 'node.queryAction().doAction(0)'), STARTED).toBe(true);
    if (title) await expect.poll(user.titles).toEqual([title]);
  }

  await test.step('a secret is stored, and an AppImage that only started the app is left alone', async () => {
    const app = launch(join(folder, 'another'));
    await press('Store', 'Store: "stored"');
    await press('Check', 'Check: {"status":"unavailable"}');
    await press('Reject');
    await expect
      .poll(() => logOf(user, 'Shipped'))
      .toMatch(/Unhandled rejection in main: Error: Nobody waits.*\n +at /);
    const keytar = processesOf(app).find(({ command }) => command.includes('node.mojom.NodeService'));
    process.kill(keytar.pid, 'SIGKILL');
    await expect.poll(() => logOf(user, 'Shipped')).toContain('The process "keytar utility" ended: killed');
    await press('Throw');
    await expect.poll(() => logOf(user, 'Shipped')).toMatch(/Uncaught in main: Error: Nobody catches this\n +at /);
    await killGroup(app);
  });

  const app = launch(packaged);
  await press('Read', 'Read: "correct horse 🐎"');

  await test.step('only a newer version with the right checksum is accepted', async () => {
    await press('Check', 'Check: {"status":"current"}');
    Object.assign(feed, { version: '1.1.0', body: 'damaged' });
    await press('Check', expect.stringMatching(/"failed".*checksum mismatch/));
    await press('Restart', 'Restart: false');
    feed.body = update;
    await press('Check', 'Check: {"status":"ready","version":"1.1.0"}');
    expect(app.output).toMatch(/Update checking\n(Update downloading\n)+Update ready\n/);
  });

  await test.step('a held close puts the installation off', async () => {
    await press('Restart', 'May it close?');
    await press('Refuse', 'Restart: false');
    await press('Restart', 'May it close?');
    expect(readFileSync(image, 'utf8')).toBe('old');
    await press('Allow');
    expect(await app.ended).toEqual([0, null]);
    expect(readFileSync(image, 'utf8')).toBe(update);
    await expect.poll(() => existsSync(`${image}.log`)).toBe(true);
  });

  await test.step('left to itself, the app finds the update and installs it at the next quit', async () => {
    writeFileSync(image, 'old');
    const unattended = launch(packaged, '--automatic');
    await expect.poll(() => unattended.output, STARTED).toContain('Update ready');
    unattended.kill();
    await expect.poll(user.titles).toEqual(['May it close?']);
    expect(readFileSync(image, 'utf8')).toBe('old');
    await press('Allow');
    expect(await unattended.ended).toEqual([0, null]);
    expect(readFileSync(image, 'utf8')).toBe(update);
  });
  server.close();
});
