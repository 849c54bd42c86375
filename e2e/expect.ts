import { expect as base } from '@playwright/test';

/** Playwright's own pauses grow to a second, which a test would spend idle after its condition has come true. Short ones would keep a core busy through a long wait. */
export const INTERVALS = [20, 40, 60, 100, 100, 100, 150, 150, 250];

const poll: typeof base.poll = (actual, options) =>
  base.poll(actual, { intervals: INTERVALS, ...(typeof options === 'string' ? { message: options } : options) });

/** Playwright's `expect`, whose `poll` looks more often. */
export const expect = new Proxy(base, {
  get: (target, name: keyof typeof base) => (name === 'poll' ? poll : target[name]),
});
