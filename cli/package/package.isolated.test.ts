import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { writeApp } from '../../testing/session/app.fixture.ts';
import { casement } from '../cli.fixture.ts';
import { PACKAGE_ROOT } from '../own-package.ts';
import { packageApp } from './package-app.ts';

const KEYTAR = join(PACKAGE_ROOT, 'node_modules/keytar/prebuilds');
const OTHER_ARCH = process.arch === 'arm64' ? 'x64' : 'arm64';

// Packaging reads no more of Electron than its fuses. The end-to-end tests package and run a real one.
const ELECTRON = {
  'electron/electron': 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0810110001',
  'electron/version': '45.0.0',
};

/** An app with these files, which is packaged around the stand-in unless `isOverridden` is false. */
function appWith(files, isOverridden = true) {
  const root = writeApp();
  const all = {
    'main.ts': 'console.log(1);',
    'window.ts': '',
    'package.json': '{"name":"notes","version":"1.2.3"}',
    ...ELECTRON,
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  mkdirSync(join(root, 'node_modules'), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules/electron'), join(root, 'node_modules/electron'), 'junction');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', isOverridden ? join(root, 'electron') : '');
  return root;
}

const packageDir = (root, more?) => packageApp({ root, targets: ['dir'], ...more });
const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
const onLinux = test.runIf(process.platform === 'linux');

afterEach(() => vi.unstubAllEnvs());

onLinux("an app's configuration is merged over the defaults, as an editor on Windows saves it", async () => {
  const root = appWith({
    'package.json': '\uFEFF{"name":"@acme/notes","version":"1.2.3","description":"Short notes"}',
    'electron-builder.yml':
      '\uFEFFexecutableName: jot\r\nafterPack: ./hook.cjs\r\nelectronFuses:\r\n  runAsNode: true\r\n',
    'hook.cjs': 'module.exports = ({ appOutDir }) => require("fs").writeFileSync(appOutDir + "/hooked", "");',
  });
  expect(await casement(['package', '..', '--dir'], { cwd: join(root, 'electron') })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Building Acme notes\n.*Packaged \.\.\/dist\/linux(-arm64)?-unpacked\n$/s),
  });
  const [folder] = readdirSync(join(root, 'dist')).flatMap((name) =>
    name.startsWith('linux') ? join(root, 'dist', name) : [],
  );
  const wire = await getCurrentFuseWire(join(folder, 'jot'));
  const isOn = (name) => String.fromCodePoint(wire[FuseV1Options[name]]) === '1';
  expect(['RunAsNode', 'EnableNodeCliInspectArguments', 'OnlyLoadAppFromAsar'].map(isOn)).toEqual([true, false, true]);
  expect(isOn('EnableCookieEncryption')).toBe(false);
  expect(filesIn(folder)).toContain('hooked');
  expect(JSON.parse(extractFile(join(folder, 'resources/app.asar'), 'package.json'))).toMatchObject({
    version: '1.2.3',
    description: 'Short notes',
    desktopName: 'acme-notes.desktop',
    appId: 'com.electron.acme-notes',
  });
});

onLinux("the app's own files are shipped, also those whose names are like a compiler's", async () => {
  const root = appWith({
    'window.ts': 'import model from "./teapot.obj?url&no-inline"; console.log(model);',
    'teapot.obj': 'v 0 0 0',
    ...Object.fromEntries(
      ['index.html', 'in/protein.pdb', 'lib.d.ts', 'raw/scan.obj', 'raw/kept.obj'].map((name) => [`web/${name}`, '']),
    ),
    'electron-builder.yml': 'files: ["!web/raw/**", "web/raw/kept.obj"]',
  });
  const [folder] = await packageDir(root);
  const shipped = listPackage(join(folder, 'resources/app.asar'), { isPack: false });
  expect(shipped).toEqual(
    expect.arrayContaining([
      '/web/index.html',
      '/web/in/protein.pdb',
      '/web/lib.d.ts',
      '/web/raw/kept.obj',
      expect.stringMatching(/teapot.*\.obj$/),
    ]),
  );
  expect(shipped).not.toContain('/web/raw/scan.obj');
});

onLinux('macOS is asked for the devices that the app lists, and no others', async () => {
  const root = appWith({ 'main.ts': 'console.log({ permissions: ["microphone", "midi"] }, "camera");' });
  await packageDir(root);
  const { mac } = JSON.parse(readFileSync(join(root, '.casement/package/defaults.json'), 'utf8'));
  expect(readFileSync(mac.entitlementsInherit, 'utf8').match(/(?<=security\.)(?!cs)[\w.-]+/g)).toEqual([
    'device.audio-input',
  ]);
});

onLinux('each architecture gets its own keytar binary and no other', async () => {
  const config = 'electronDist: electron\nlinux: { target: { target: dir, arch: [x64, arm64] }, files: ["!*.txt"] }';
  const root = appWith({ 'main.ts': 'console.log("secrets");', 'electron-builder.yml': config }, false);
  const folders = await packageApp({ root, targets: [] });
  expect(folders).toHaveLength(2);
  for (const folder of folders) {
    const binary = `linux-${folder.includes('arm64') ? 'arm64' : 'x64'}/keytar.node`;
    const unpacked = join(folder, 'resources/app.asar.unpacked/prebuilds');
    expect(filesIn(unpacked)).toEqual([dirname(binary), binary]);
    expect(readFileSync(join(unpacked, binary)).equals(readFileSync(join(KEYTAR, binary)))).toBe(true);
  }
});

onLinux("a utility's native package is shipped without its sources, and only for this machine", async () => {
  const root = appWith({
    'main.ts': 'import db from "./db.utility.ts"; console.log(db);',
    'db.utility.ts': 'import addon from "addon"; export default addon;',
    'electron-builder.yml': '# Nothing yet.\n',
    'node_modules/addon/package.json': '{"name":"addon","dependencies":{"helper":"1"}}',
    ...Object.fromEntries(
      ['index.js', 'index.d.ts', 'addon.node', 'addon.cc'].map((name) => [`node_modules/addon/${name}`, '']),
    ),
    'node_modules/helper/package.json': '{"name":"helper"}',
    'node_modules/helper/index.js': '',
  });
  const [folder] = await packageDir(root);
  const shipped = listPackage(join(folder, 'resources/app.asar'), { isPack: false });
  expect(shipped.flatMap((path) => /(?<=^\/node_modules\/addon\/).*\.\w+$/.exec(path) ?? []).sort()).toEqual([
    'addon.node',
    'index.js',
    'node_modules/helper/index.js',
    'node_modules/helper/package.json',
    'package.json',
  ]);
  expect(filesIn(join(folder, 'resources'))).toContain('app.asar.unpacked/node_modules/addon/addon.node');

  await expect(packageDir(root, { arch: OTHER_ARCH })).rejects.toThrow(`Unset it to package for linux-${OTHER_ARCH}`);
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
  writeFileSync(join(root, 'electron-builder.yml'), 'electronDist: electron');
  await expect(packageDir(root, { arch: OTHER_ARCH })).rejects.toThrow('native modules were installed for');
});

onLinux.each([
  [{ 'electron-builder.yml': 'linux: [' }, /electron-builder\.yml cannot be read/],
  [{ 'electron-builder.yml': 'lunix: {}' }, /unknown property 'lunix'/],
  [{ 'package.json': '{"name":"notes","build":{}}' }, /Move it to electron-builder\.yml/],
  [{ 'electron-builder.yml': 'publish: { provider: generic, url: "http://updates.example" }' }, /an https URL/],
])('the configuration %j is refused', async (files, message) => {
  await expect(packageDir(appWith(files))).rejects.toThrow(message);
});

onLinux('a failed download says what could not be had, and what to do', async () => {
  const mirror = createServer((_, response) => response.writeHead(404).end());
  onTestFinished(() => void mirror.close());
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${mirror.address().port}/`;
  // AppImage refuses this as the name of a file, before it downloads anything.
  const root = appWith({ 'package.json': '{"name":"zoes-cafe","productName":"Zoë’s R&D"}' });
  const mirrors = {
    ELECTRON_MIRROR: url,
    ELECTRON_BUILDER_BINARIES_MIRROR: url,
    ELECTRON_BUILDER_BINARIES_ALLOW_HTTP: 'true',
  };
  for (const [name, value] of Object.entries({ ...mirrors, XDG_CACHE_HOME: join(root, 'cache'), TMPDIR: root }))
    vi.stubEnv(name, value);

  for (const targets of [['AppImage'], ['AppImage', 'tar.gz']])
    await expect(packageApp({ root, targets })).rejects.toThrow(
      /^A tool .* could not be downloaded \(.*404.*ELECTRON_BUILDER_BINARIES_MIRROR/,
    );
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
  await expect(packageDir(root)).rejects.toThrow(/^Electron could not be downloaded \(.*404.*ELECTRON_MIRROR/);
});
