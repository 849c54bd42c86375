import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../scripts/root.ts';
import { actThroughDesktop, desktopWindows, pressCloseButton } from './desktop.ts';
import { test as base, expect, windowTitled } from './fixtures.ts';

const SECRET = 'correct horse 🐎 battery';
const BINARY = `prebuilds/${process.platform}-${process.arch}/keytar.node`;

const gdbus = (destination, path, method, ...args) =>
  execFileSync('gdbus', ['call', '--session', '-d', destination, '-o', path, '-m', method, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
const secretService = (method, ...args) =>
  gdbus('org.freedesktop.secrets', '/org/freedesktop/secrets', `org.freedesktop.Secret.Service.${method}`, ...args);
const askBus = (method) =>
  gdbus('org.freedesktop.DBus', '/', `org.freedesktop.DBus.${method}`, 'org.freedesktop.secrets');
const keyringProcess = () => askBus('GetConnectionUnixProcessID');

const test = base.extend({
  /** An unlocked gnome-keyring on the test desktop's bus, with its data in the test's folder. */
  async keyring({ folder }, use) {
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: join(folder, 'data'), GNOME_KEYRING_CONTROL: undefined };
    // An earlier test may have had the desktop's bus start one on demand.
    const daemon = spawn('gnome-keyring-daemon', ['--foreground', '--replace', '--unlock', '--components=secrets'], {
      env,
    });
    daemon.stdin.end('password');
    await expect(() => expect(keyringProcess()).toBe(`(uint32 ${daemon.pid},)\n`)).toPass({ timeout: 10_000 });
    await use({ lock: () => secretService('Lock', "['/org/freedesktop/secrets/collection/login']") });
    if (daemon.kill()) await once(daemon, 'exit');
  },
});

test.skip(process.platform !== 'linux', 'Elsewhere these would use the keychain of whoever runs them.');

async function secretsOf(app) {
  const page = await windowTitled(app, 'Preferences');
  const call =
    (method) =>
    (...args) =>
      page.evaluate(([name, values]) => run((env) => env.secrets[name](...values)), [method, args]);
  return {
    get: call('get'),
    set: call('set'),
    delete: call('delete'),
    probe: () => app.evaluate(() => probeKeychain()),
  };
}

const keytarProcess = (app) =>
  app.evaluate(({ app: electron }) => electron.getAppMetrics().find(({ name }) => name === 'keytar utility')?.pid);

const success = (value?) => ({ status: 'success', value });
const failure = (code) => ({
  status: 'failure',
  error: expect.objectContaining({ code, message: expect.not.stringContaining('horse') }),
});

const filesWithSecret = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => existsSync(path) && readFileSync(path).includes('correct horse'));

test('a user who has no keyring yet has no secrets', async ({ launch }) => {
  const secrets = await secretsOf(await launch('preferences'));
  expect(await secrets.get('token')).toEqual(success());
});

test('a secret is absent, stored, deleted, and then out of reach once locked', async ({ keyring, launch, folder }) => {
  const app = await launch('preferences');
  const secrets = await secretsOf(app);
  const isLoaded = async () => (await keytarProcess(app)) !== undefined;
  expect(await isLoaded()).toBe(false);
  expect(await secrets.probe()).toBe('available');
  expect(await isLoaded()).toBe(true);

  expect(await secrets.get('token')).toEqual(success());
  expect(await secrets.set('token', SECRET)).toEqual(success());
  expect(await secrets.set('token', `${SECRET}\0cut`)).toEqual(failure('invalid'));
  expect(await secrets.set('token', SECRET.repeat(200))).toEqual(failure('invalid'));
  expect(await secrets.get('token')).toEqual(success(SECRET));
  expect(await app.evaluate(() => host.secrets.get('token'))).toBe(SECRET);
  expect([await secrets.delete('token'), await secrets.delete('token')]).toEqual([success(true), success(false)]);

  await secrets.set('token', SECRET);
  keyring.lock();
  expect(await secrets.probe()).toBe('locked');
  for (const call of [() => secrets.get('token'), () => secrets.set('other', SECRET)]) {
    const result = call();
    await expect
      .poll(async () => (await actThroughDesktop('button', 'Cancel')) || actThroughDesktop('push button', 'Cancel'))
      .not.toBe('');
    expect(await result).toEqual(failure('locked'));
  }
  expect(await secrets.delete('token')).toEqual(failure('locked'));
  expect(filesWithSecret(folder)).toEqual([]);
});

test('a secret can be read as main loads, and belongs to its profile', async ({ keyring: _, launch, folder }) => {
  const first = await launch('preferences');
  await (await secretsOf(first)).set('token', SECRET);
  await first.close();
  const readEarly = async (args) => (await launch('preferences', args, { TEST_SECRET: 'token' })).evaluate(() => early);
  expect([await readEarly([]), await readEarly([`--user-data-dir=${join(folder, 'other')}`])]).toEqual([
    SECRET,
    undefined,
  ]);
});

test('the keyring’s prompt holds up neither the capability summary nor a quit', async ({ keyring, launch }) => {
  const app = await launch('preferences');
  const page = await windowTitled(app, 'Preferences');
  const secrets = await secretsOf(app);
  await secrets.set('token', SECRET);
  keyring.lock();
  secrets.get('token').catch(() => {});
  await expect.poll(desktopWindows).toContain('Unlock Login Keyring');
  expect(await page.evaluate(() => run((env) => env.capabilities()))).toMatchObject({ status: 'success' });

  const helper = await keytarProcess(app);
  const exit = once(app.process(), 'exit');
  await app.evaluate(({ app: electron }) => void setImmediate(() => electron.quit()));
  expect(await exit).toEqual([0, null]);
  await expect.poll(() => readFile(`/proc/${helper}/stat`, 'utf8').catch(() => 'gone')).toMatch(/^gone$|\) Z/);
  // The prompt is the keyring's own, and outlives the app.
  await pressCloseButton('Unlock Login Keyring');
  await expect.poll(desktopWindows).not.toContain('Unlock Login Keyring');
});

test('with no keyring every call is unavailable, and nothing is stored instead', async ({ launch, folder, file }) => {
  // The desktop's own bus would start the installed keyring on demand.
  const policy = '<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/></policy>';
  const address = `unix:path=${join(folder, 'bus')}`;
  const config = file('bus.conf', `<busconfig><type>session</type><listen>${address}</listen>${policy}</busconfig>`);
  const bus = spawn('dbus-daemon', ['--nofork', '--print-address', `--config-file=${config}`]);
  try {
    await once(bus.stdout, 'data');
    const app = await launch('preferences', [], { DBUS_SESSION_BUS_ADDRESS: address });
    const secrets = await secretsOf(app);
    expect(await secrets.probe()).toBe('unavailable');
    for (const result of [secrets.set('token', SECRET), secrets.get('token'), secrets.delete('token')])
      expect(await result).toEqual(failure('unavailable'));
    await app.close();
    expect(filesWithSecret(folder)).toEqual([]);
  } finally {
    bus.kill();
  }
});

test('only an app that uses secrets has the binary', () => {
  expect(existsSync(join(ROOT, 'dist/e2e/preferences', BINARY))).toBe(true);
  expect(existsSync(join(ROOT, 'dist/examples/counter/prebuilds'))).toBe(false);
});
