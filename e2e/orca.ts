import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { xdotool } from './desktop.ts';
import { test as base, expect } from './fixtures.ts';

export const test = base.extend({
  /** A real Orca, which runs for one test. Ask for it before launching the app. */
  async orca({ folder }, use) {
    const preferences = join(folder, 'orca');
    cpSync(join(import.meta.dirname, 'orca'), preferences, { recursive: true });
    const orca = spawn('orca', ['--user-prefs', preferences, '--disable', 'braille'], {
      env: { ...process.env, LC_ALL: 'C.UTF-8', LANGUAGE: 'en' },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const ended = once(orca, 'exit');
    const unheard = [];
    let focus;
    createInterface(orca.stdout).on('line', (line) => {
      if (line.startsWith('FOCUS: ')) focus = line.slice('FOCUS: '.length);
      // Any other line is Orca's reason for not starting, which the first expectation then shows.
      else unheard.push(/^SPEECH OUTPUT: '(.*)'/.exec(line)?.[1] ?? line);
    });
    const speech = () => unheard.join(' ').replaceAll(/\s+/g, ' ').trim();

    /** Waits until this is all that Orca has said since the last call. Whatever it adds later fails the next. */
    const says = async (expected) => {
      const poll = expect.poll(speech, { intervals: [20] });
      await (typeof expected === 'string' ? poll.toBe(expected) : poll.toMatch(expected));
      unheard.length = 0;
    };
    const press = async (key, expected) => {
      await xdotool('key', key);
      await says(expected);
    };
    /** Orca takes in a new window's first focus without a word, and with it any move that comes before it has done so. */
    const catchesUp = async (name) => {
      await expect.poll(() => focus).toBe(name);
      unheard.length = 0;
    };
    try {
      await says('Screen reader on.');
      await use({ says, press, catchesUp });
    } finally {
      // Orca handles a gentler signal only when its next event comes.
      orca.kill('SIGKILL');
      await ended;
    }
  },
});
