import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from './expect.ts';

const run = async (command, ...args) => (await promisify(execFile)(command, args, { timeout: 60_000 })).stdout;

export const xdotool = (...args) => run('xdotool', ...args);

async function windowList() {
  // A window that goes while it is being listed fails the whole listing, and so does a desktop that has had none.
  const listing = await run('wmctrl', '-l').catch(({ stderr }) =>
    /Bad(Window|Drawable)/.test(stderr) ? undefined : '',
  );
  if (listing === undefined) return windowList();
  const lines = listing.split('\n').filter(Boolean);
  return lines.map((line) => /^(?<id>\S+)\s+\S+\s+\S+ (?<title>.*)$/.exec(line).groups);
}

/** The titles of the windows that the window manager shows. */
export const desktopWindows = async () => (await windowList()).map(({ title }) => title);

/** Waits for the window manager to list a window, which is a moment after the app has shown it. */
async function idOf(title) {
  // A browser adds its own name.
  const isWanted = (window) => window.title.replace(/ - (Chromium|Google Chrome)$/, '') === title;
  let id;
  const look = async () => (id = (await windowList()).find(isWanted)?.id);
  await expect.poll(look, { message: `A window titled "${title}"` }).toBeDefined();
  return id;
}

/** Asks the window manager to do something to a window, as its title bar would. */
export async function manage(title, ...args) {
  const id = await idOf(title);
  await run('wmctrl', '-i', ...(args.length > 0 ? ['-r', id, ...args] : ['-c', id]));
}

export const pressCloseButton = (title) => manage(title);

export async function activate(title) {
  await xdotool('windowactivate', '--sync', await idOf(title));
}

/** Evaluates Python about an enabled node of the desktop's accessibility tree: see `atspi.py`. Gives null if there is none. */
export async function atspi(role, name, expression) {
  return JSON.parse(await run('/usr/bin/python3', join(import.meta.dirname, 'atspi.py'), role, name, expression));
}

/** Waits for such a node, and evaluates once. */
export async function ask(role, name, expression) {
  let answer;
  await expect.poll(async () => (answer = await atspi(role, name, `[${expression}]`))).not.toBeNull();
  return answer[0];
}

/** Runs the default action of such a node. Gives its height, or '' if there is none. */
export async function actThroughDesktop(role, name) {
  const act = '[node.queryComponent().getSize()[1], node.queryAction().doAction(0)][0]';
  return String((await atspi(role, name, act)) ?? '');
}
