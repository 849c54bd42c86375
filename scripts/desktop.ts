import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Variables that would lead a program back to the user's own session, or change how it looks. */
const SESSION_VARIABLE = /^(WAYLAND_|DBUS_|AT_SPI_|GTK_|GDK_|XDG_CURRENT_DESKTOP$|DESKTOP_SESSION$|NO_AT_BRIDGE$)/;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const START_TIMEOUT_MS = 60_000;

interface User {
  readonly uid: number;
  readonly gid: number;
}

/**
 * Runs `work` with the environment that its child processes need. On Linux that is always a throw-away desktop (X
 * server, window manager, session bus, accessibility bus, notification daemon), so that synthetic input never
 * reaches a real session. Its screen has room for windows at `scale`. Root can give it to another `user`.
 */
export async function withDesktop<T>(work: (env: NodeJS.ProcessEnv) => Promise<T>, scale = 1, user?: User): Promise<T> {
  if (process.platform !== 'linux') return work({ ...process.env });

  const scratch = mkdtempSync(join(tmpdir(), 'casement-desktop-'));
  const daemons: ChildProcess[] = [];
  const removeScratch = (): void => rmSync(scratch, { recursive: true, force: true });
  const abandon = (): void => {
    for (const daemon of daemons) daemon.kill();
    removeScratch();
  };
  process.once('exit', abandon);
  for (const signal of SIGNALS) process.on(signal, exitOnSignal);
  try {
    return await work(await startDesktop(scratch, daemons, scale, user));
  } finally {
    for (const daemon of daemons.toReversed()) if (daemon.kill()) await once(daemon, 'exit');
    removeScratch();
    process.off('exit', abandon);
    for (const signal of SIGNALS) process.off(signal, exitOnSignal);
  }
}

/** A signal's default action would skip the `exit` listeners. */
function exitOnSignal(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

async function startDesktop(
  scratch: string,
  daemons: ChildProcess[],
  scale: number,
  user?: User,
): Promise<NodeJS.ProcessEnv> {
  const authority = join(scratch, 'Xauthority');
  const env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SESSION_VARIABLE.test(name))),
    XAUTHORITY: authority,
    XDG_SESSION_TYPE: 'x11',
    XDG_RUNTIME_DIR: scratch,
    XDG_CONFIG_HOME: join(scratch, 'config'),
    XDG_DATA_HOME: join(scratch, 'data'),
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    ...(user && { HOME: scratch, XDG_CACHE_HOME: join(scratch, 'cache') }),
  };
  const options = { env, ...user };
  const start = (program: string, ...args: string[]): Promise<string> => {
    const daemon = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    daemons.push(daemon);
    return firstLine(daemon);
  };

  // The server accepts a cookie filed under any display. Clients look it up by the number that the server then picks.
  const cookie = randomBytes(16).toString('hex');
  const authorize = (display: string): unknown =>
    execFileSync('xauth', ['-f', authority, 'source', '-'], { ...user, input: `add ${display} . ${cookie}\n` });
  writeFileSync(authority, '');
  if (user) for (const path of [scratch, authority]) chownSync(path, user.uid, user.gid);
  authorize(':0');
  const screen = ['-screen', '0', `${1920 * scale}x${1080 * scale}x24`];
  env.DISPLAY = `:${await start('Xvfb', ...screen, '-displayfd', '1', '-auth', authority, '-nolisten', 'tcp', '-noreset')}`;
  authorize(env.DISPLAY);

  const address = `--address=unix:path=${join(scratch, 'bus')}`;
  env.DBUS_SESSION_BUS_ADDRESS = await start('dbus-daemon', '--session', '--nofork', '--print-address', address);
  // Openbox runs its startup command once it manages the screen.
  await start('openbox', '--sm-disable', '--startup', 'echo ready');
  // Asking for the accessibility bus starts it. It ends with the session bus.
  const getAddress = ['--dest=org.a11y.Bus', '--object-path=/org/a11y/bus', '--method=org.a11y.Bus.GetAddress'];
  execFileSync('gdbus', ['call', '--session', ...getAddress], options);

  // Dunst prints nothing when it is ready. With these settings it reads markup, and keeps each notification on screen.
  const dunstrc = join(scratch, 'dunstrc');
  writeFileSync(dunstrc, '[global]\nmarkup = full\n[urgency_normal]\ntimeout = 0\n');
  daemons.push(spawn('dunst', ['-config', dunstrc], { ...options, stdio: 'ignore' }));
  const timeout = `--timeout=${START_TIMEOUT_MS / 1000}`;
  execFileSync('gdbus', ['wait', '--session', timeout, 'org.freedesktop.Notifications'], options);
  return env;
}

/** Each daemon prints one line when it is ready. */
function firstLine(daemon: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    const fail = (why: string): void => reject(new Error(`${daemon.spawnfile} did not start: ${why}\n${log}`.trim()));
    daemon.stderr?.on('data', (chunk) => (log += String(chunk)));
    daemon.once('error', ({ message }) => fail(message));
    daemon.once('close', (code, signal) => fail(`it ended with ${code ?? signal}`));
    setTimeout(() => fail('timed out'), START_TIMEOUT_MS).unref();
    if (daemon.stdout) createInterface(daemon.stdout).once('line', resolve);
  });
}
