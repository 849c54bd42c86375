import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { withDesktop } from '../../scripts/desktop.ts';
import { ROOT } from '../../scripts/root.ts';
import { killGroup } from '../../testing/playwright/end-process.ts';

const exec = promisify(execFile);

/** Chromium has no sandbox for root, who therefore hands the app and its desktop to `nobody`. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** Runs `casement package --dir` around the Electron under test, and gives the app's folder. */
export async function packageInto(folder, app, config) {
  cpSync(join(ROOT, 'resources'), join(folder, 'resources'), { recursive: true });
  const file = join(folder, 'electron-builder.json');
  writeFileSync(file, JSON.stringify({ ...config, directories: { output: 'out' } }));
  const args = [join(ROOT, 'cli/casement.js'), 'package', join(ROOT, app), '--dir', '--config', file];
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: process.env.CASEMENT_ELECTRON_DIST };
  const { stdout } = await exec(process.execPath, args, { cwd: folder, env });
  return join(folder, /^Packaged (.*)$/m.exec(stdout)[1]);
}

/** The processes of the group that one leads, each with its command line and its status. */
export function processesOf({ pid: leader }) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
      const status = read('status');
      const isMember = status.match(/^NSpgid:\t(\d+)/m)[1] === String(leader);
      return isMember ? [{ pid: Number(pid), command: read('cmdline'), status }] : [];
    } catch {
      // It is no process, or has ended since it was listed.
      return [];
    }
  });
}

export const test = base.extend({
  /** A folder that the user can read. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'casement packaged é-'));
    chmodSync(folder, 0o777);
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },

  /** An ordinary user at a desktop of their own. The fuses keep Playwright out, so the app is read as a screen reader reads it. */
  async user({ folder }, use) {
    const work = async (desktop) => {
      // Nothing may lead to the keyring or the caches of whoever runs the tests.
      const env = { ...desktop, HOME: folder, XDG_CACHE_HOME: undefined, GNOME_KEYRING_CONTROL: undefined };
      const options = { ...USER, cwd: folder, env };
      const run = async (program, ...args) => (await exec(program, args, options)).stdout;
      const script = readFileSync(join(ROOT, 'e2e/atspi.py'), 'utf8');
      const started = [];
      await use({
        env,
        run,
        atspi: async (...args) => JSON.parse(await run('/usr/bin/python3', '-c', script, ...args)),
        titles: async () => (await run('wmctrl', '-l').catch(() => '')).match(/(?<=^\S+ +\S+ +\S+ ).+/gm) ?? [],
        start(program, args = [], more = {}) {
          const child = spawn(program, args, { ...options, env: { ...env, ...more }, detached: true });
          const running = Object.assign(child, { output: '', ended: once(child, 'exit') });
          for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.output += text));
          started.push(running);
          return running;
        },
      });
      for (const running of started) {
        await killGroup(running);
        if (test.info().status !== 'passed') console.log(running.output);
      }
    };
    await withDesktop(work, 1, USER);
  },
});

export { expect };
