import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app as electron } from 'electron';
import { type AppHost, runApp } from '../../main/index.ts';
import { menuBars } from '../../main/menus/window-menus.ts';
import { app } from './app.ts';

const PATIENCE_MS = 20_000;

async function eventually(holds: () => boolean): Promise<boolean> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(1)) if (holds()) return true;
  return false;
}

const checkpoints = join(electron.getPath('userData'), 'windows');
const readAt = new Map<string, number>();

/** It reads a file only once it has changed, so that looking costs main next to nothing. */
function hasGained(name: string, text: string): boolean {
  const path = join(checkpoints, name);
  const { mtimeMs } = statSync(path);
  if (readAt.get(path) === mtimeMs) return false;
  readAt.set(path, mtimeMs);
  return readFileSync(path).includes(text);
}

const host: AppHost = runApp(app, {
  channels: {
    folder: () => host.grants.issue(electron.commandLine.getSwitchValue('folder')),
    saved: (text) =>
      eventually(() => readdirSync(checkpoints).some((name) => name.endsWith('.json') && hasGained(name, text))),
    listed: ({ id, checked }, { window }) =>
      eventually(() => menuBars.get(host.browserWindowOf(window)!)?.menu?.getMenuItemById(id)?.checked === checked),
  },
});
