import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, type ElectronApplication, type Page } from '@playwright/test';
import { sandboxArguments } from '../scripts/electron.ts';
import { ROOT } from '../scripts/root.ts';
import { endProcess, killGroup } from '../testing/playwright/end-process.ts';
import { launchElectron } from '../testing/playwright/launch-electron.ts';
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

  /** Whether an app keeps its spare window, which adds half to the cost of a launch. */
  spare: [false, { option: true }],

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
  async folder({}, use) {
    const folder = makeFolder();
    await use(folder);
    removeFolder(folder);
  },

  /** Writes a file into the folder, and returns its path. */
  async file({ folder }, use) {
    await use((name, content) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    });
  },

  /** Starts a built example, an app of `e2e/apps`, or the build at a full path. Launches within one test share a profile. An uncaught error in a page fails the test. */
  async launch({ folder, web, kept, spare }, use) {
    await kept.end();
    const { launch, errors, close } = await launcher(folder, web, spare);
    await use(launch);
    await close();
    expect(errors).toEqual([]);
  },

  /** A test that fails ends its worker, so no other test gets the app that it leaves. */
  kept: [
    async ({ web }, use) => {
      const kept = new KeptApp(web);
      await use(kept);
      await kept.end();
    },
    { scope: 'worker' },
  ],

  /** Gives an app as this file's last test left it, or starts it. It is automatic so as to end another file's app. */
  keep: [
    async ({ kept }, use, { file }) => {
      if (kept.file !== file) await kept.end();
      kept.file = file;
      await use((...launched) => kept.get(...launched));
      expect(kept.errors).toEqual([]);
    },
    { auto: true },
  ],

  /** A quicker `launch` for an app of one window that stores nothing: if this file has started it in the same way, its page loads again. */
  async reopen({ keep }, use) {
    await use(async (...launched) => {
      const { app, page, isNew } = await keep(...launched);
      if (!isNew) await page.reload();
      await page.locator('#casement canvas').first().waitFor({ state: 'attached' });
      return app;
    });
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

const makeFolder = () => mkdtempSync(join(tmpdir(), 'casement-e2e-'));
const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** Starts apps, gathers their pages' uncaught errors, and ends them. */
async function launcher(folder, web, spare = false) {
  const errors = [];
  const note = (error) => errors.push(error.error().stack);
  if (web) {
    const context = await web.browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    context.on('weberror', note);
    return { errors, launch: (name) => WebApp.open(context, web.origin, name), close: () => context.close() };
  }
  const apps = [];
  // A killed app leaves the socket of its single-instance lock behind.
  const temporary = process.platform === 'linux' && { TMPDIR: folder };
  const launch = async (example, args = [], env = {}) => {
    const app = await launchElectron({
      executablePath: process.env.CASEMENT_ELECTRON_EXECUTABLE,
      args: launchArguments(folder, example, spare ? args : ['--no-spare', ...args]),
      env: { ...process.env, ...temporary, ...env },
    });
    app.context().on('weberror', note);
    apps.push(app);
    return app;
  };
  return { errors, launch, close: () => Promise.all(apps.map(end)) };
}

/** An app that stays up from one test of a file to the next. */
class KeptApp {
  file;
  #running;

  constructor(readonly web) {}

  get errors() {
    return this.#running?.errors ?? [];
  }

  async get(name, args = [], env = {}) {
    const key = JSON.stringify([name, args, env]);
    const isNew = this.#running?.key !== key;
    if (isNew) {
      await this.end();
      const folder = makeFolder();
      this.#running = { key, folder, ...(await launcher(folder, this.web)) };
      const app = await this.#running.launch(name, args, env);
      Object.assign(this.#running, { app, page: app instanceof WebApp ? app.page : await app.firstWindow() });
    }
    return { app: this.#running.app, page: this.#running.page, isNew };
  }

  async end() {
    if (!this.#running) return;
    const { close, folder } = this.#running;
    this.#running = undefined;
    await close();
    removeFolder(folder);
  }
}

/** A quit could be held by a window that the test left with unsaved work. */
async function end(app) {
  // This is quicker. Playwright gives each launch a process group.
  if (process.platform === 'linux') await killGroup(app.process());
  await endProcess(app);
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
