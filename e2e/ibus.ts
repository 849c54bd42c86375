import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base, expect } from './fixtures.ts';

export const test = base.extend({
  /** Runs IBus with its Hangul engine, and gives the environment of an app that uses it. */
  async ibus({ folder }, use, info) {
    const socket = join(folder, 'ibus.socket');
    const client = { IBUS_ADDRESS: `unix:path=${socket}`, GTK_IM_MODULE: 'ibus' };
    // The desktop keeps settings in memory, where the engine would not see the one below.
    const own = { GSETTINGS_BACKEND: 'keyfile', XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder };
    const env = { ...process.env, ...client, ...own };
    // A daemon that is still starting may leave a request unanswered.
    const run = async (command, ...args) => (await promisify(execFile)(command, args, { env, timeout: 5000 })).stdout;
    await run('gsettings', 'set', 'org.freedesktop.ibus.engine.hangul', 'initial-input-mode', 'hangul');

    const options = [`--address=${client.IBUS_ADDRESS}`, '--panel=disable', '--emoji-extension=disable'];
    const daemon = spawn('ibus-daemon', options, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    const ended = once(daemon, 'exit');
    let log = '';
    daemon.stderr.on('data', (text) => (log += text));
    try {
      await expect.poll(() => existsSync(socket)).toBe(true);
      const choose = () => run('ibus', 'engine', 'hangul').catch(() => {});
      await expect
        .poll(() => choose().then(() => run('ibus', 'engine').catch(String)), { timeout: 30_000 })
        .toBe('hangul\n');
      await use(client);
    } finally {
      daemon.kill();
      await ended;
      await info.attach('ibus.log', { body: log });
      await run('setxkbmap', 'us');
    }
  },
});
