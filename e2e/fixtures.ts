import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, test as base, type ElectronApplication, type Page } from '@playwright/test';
import { sandboxArguments } from '../scripts/electron.ts';
import { ROOT } from '../scripts/root.ts';
import { expect } from './expect.ts';
import { serveSites } from './hosts/site.ts';
import { launchBrowser, WebApp } from './hosts/web-app.ts';

export { expect };

/** On the tests' desktop Chromium would start a GPU process, find no GPU, and start another that draws in software. */
const SOFTWARE = process.platform === 'linux' ? ['--disable-gpu'] : [];

export function launchArguments(folder, example, args) {
  const built = resolve(ROOT, existsSync(join(ROOT, 'examples', example)) ? 'dist/examples' : 'dist/e2e', example);
  return [...sandboxArguments(), ...SOFTWARE, built, `--user-data-dir=${join(folder, 'profile')}`, ...args];
}

export const test = base.extend({
  /** Where `launch` runs an app: `electron`, or `web` for a tab of the system's Chromium. */
  runsOn: ['electron', { option: true, scope: 'worker' }],

  /** The browser and the server of the built sites, if apps run on the web. */
  web: [
    async ({ runsOn }, use) => {
      if (runsOn !== 'web') return use(undefined);
      const [browser, { origin, close }] = await Promise.all([launchBrowser(), serveSites()]);
      await use({ browser, origin });
      await browser.close();
      close();
    },
    { scope: 'worker' },
  ],

  /** A folder that goes with the test. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: ({}, use) => withFolder(use),

  /** Writes a file into the folder, and returns its path. */
  async file({ folder }, use) {
    await use((name, content) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    });
  },

  /** Starts a built example, an app of `e2e/apps`, or the build at a full path. Launches within one test share a profile. An uncaught error in a page fails the test. */
  async launch({ folder, web }, use) {
    const errors = [];
    await withLauncher({ folder, web, errors }, use);
    expect(errors).toEqual([]);
  },

  /** Opens Workbench on a CSV, and waits for its grid. */
  async openTable({ launch, file }, use) {
    await use(async (content, args = [], env = {}) => {
      const app = await launch('workbench', [...args, file('table.csv', content)], env);
      const page = await windowTitled(app, 'table.csv');
      await expect(page.getByRole('gridcell').first()).toBeVisible({ timeout: 30_000 });
      return { app, page, grid: page.getByRole('grid') };
    });
  },
});

/** Gives `use` a function that starts apps, and ends them afterwards. Their pages' uncaught errors go into `errors`. */
export async function withLauncher({ folder, web, errors }, use) {
  const note = (error) => errors.push(error.error().stack);
  if (web) {
    const context = await web.browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    context.on('weberror', note);
    await use((name) => WebApp.open(context, web.origin, name));
    return context.close();
  }
  const apps: { app: ElectronApplication; pid: number }[] = [];
  await use(async (example, args = [], env = {}) => {
    const app = await _electron.launch({
      executablePath: process.env.CASEMENT_ELECTRON_EXECUTABLE,
      args: launchArguments(folder, example, args),
      env: { ...process.env, ...env },
    });
    app.context().on('weberror', note);
    apps.push({ app, pid: app.process().pid });
    return app;
  });
  await Promise.all(apps.map(({ app, pid }) => end(app, pid)));
}

/** Gives `use` an empty folder, and removes it afterwards. */
export async function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'casement-e2e-'));
  await use(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

async function end(app, pid) {
  // A page that the test left hanging can keep the app from going. Playwright gives each launch a process group.
  const timer = setTimeout(() => process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL'), 10_000);
  // A quit could be held by a window that the test left with unsaved work.
  await app.evaluate(({ app: electron }) => electron.exit()).catch(() => {});
  await app.close();
  clearTimeout(timer);
}

export function titles(app: ElectronApplication) {
  return app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter((window) => window.isVisible())
      .map((window) => window.getTitle())
      .sort(),
  );
}

/** Waits until a window with this title is on screen. */
export async function windowTitled(app: ElectronApplication, title: string): Promise<Page> {
  if (app instanceof WebApp) {
    await expect(app.page).toHaveTitle(title);
    return app.page;
  }
  let found;
  const find = async () => {
    const pages = app.windows();
    const names = await Promise.all(pages.map((page) => page.title().catch(() => undefined)));
    found = pages[names.indexOf(title)];
    return found ? titles(app) : names;
  };
  await expect
    .poll(async () => ({ titles: await find(), found: !!found }))
    .toEqual({ titles: expect.arrayContaining([title]), found: true });
  return found;
}

const CITIES = ['Lisbon', 'Oslo', 'Zürich', 'Quito', 'Accra'];

/** A table whose cells follow from their row. The scores are the row numbers, shuffled. */
export function people(count, padding = '') {
  const line = (_, n) => `${n + 1},Person ${n + 1},${CITIES[n % 5]},${((n * 7919) % count) + 1},${padding}`;
  return `Id,Name,City,Score,Notes\n${Array.from({ length: count }, line).join('\n')}\n`;
}

/** The cells of the row at a position, counted from 1 below the header. */
export function cellsOfRow(page: Page, position) {
  return page.locator(`[role=row][aria-rowindex="${position + 1}"]`).getByRole('gridcell');
}
