import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const run = async (command, ...args) => (await promisify(execFile)(command, args)).stdout;

export const xdotool = (...args) => run('xdotool', ...args);

async function windowList() {
  // A window that goes while it is being listed fails the whole listing.
  const lines = (await run('wmctrl', '-l').catch(() => '')).split('\n').filter(Boolean);
  return lines.map((line) => /^(?<id>\S+)\s+\S+\s+\S+ (?<title>.*)$/.exec(line).groups);
}

/** The titles of the windows that the window manager shows. */
export const desktopWindows = async () => (await windowList()).map(({ title }) => title);

/** Asks the window manager to do something to a window, as its title bar would. */
export async function manage(title, ...args) {
  const { id } = (await windowList()).find((window) => window.title === title);
  await run('wmctrl', '-i', ...(args.length > 0 ? ['-r', id, ...args] : ['-c', id]));
}

export const pressCloseButton = (title) => manage(title);

export async function activate(title) {
  await xdotool('windowactivate', '--sync', (await windowList()).find((window) => window.title === title).id);
}

const ACT = `
import sys, pyatspi
def wanted(n): return n and n.getRoleName() == sys.argv[1] and n.name == sys.argv[2] and n.getState().contains(pyatspi.STATE_SENSITIVE)
node = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), wanted)
if node:
    print(node.queryComponent().getSize()[1], end='')
    node.queryAction().doAction(0)
`;

/** Runs the default action of an enabled node in the desktop's accessibility tree. Gives its height, or '' if there is none. */
export const actThroughDesktop = (role, name) => run('/usr/bin/python3', '-c', ACT, role, name);
