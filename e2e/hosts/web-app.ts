import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { ROOT } from '../../scripts/root.ts';

const INSTALLED = ['/usr/bin/chromium', '/usr/bin/chromium-browser'];

const UNWANTED = [
  // Each window would start processes for these, which take as long as the app.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess',
  // This list replaces Playwright's, from which these keep the browser off the network and let it be driven.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning',
];

/** The system's own browser, with a window on the tests' desktop, so that it has that desktop's clipboard. */
export function launchBrowser(args = []) {
  const executablePath = process.env.CASEMENT_CHROMIUM ?? INSTALLED.find((path) => existsSync(path));
  // The tests' desktop has no GPU, and emulating one is several times slower than drawing in software.
  return chromium.launch({
    args: ['--disable-gpu', `--disable-features=${UNWANTED.join()}`, ...args],
    headless: false,
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
  });
}

/** A site in a tab, with as much of an ElectronApplication's shape as the shared specs use. */
export class WebApp {
  constructor(readonly page: Page) {}

  /** Opens the site of an example or a test app, in a tab of its primary scene's size. */
  static async open(context, origin, name) {
    const isExample = existsSync(join(ROOT, 'examples', name));
    const { app } = await import(join(ROOT, isExample ? 'examples' : 'e2e/apps', name, 'app.ts'));
    const { width = 800, height = 600 } = app.scenes[app.primary];
    const page = await context.newPage();
    await page.setViewportSize({ width, height });
    await page.goto(`${origin}/${isExample ? 'web' : 'e2e-web'}/${name}/`);
    await page.locator('#casement canvas').first().waitFor({ state: 'attached' });
    // A new window gives real keys to its address bar.
    await page.bringToFront();
    return new WebApp(page);
  }

  /** Of all that main has, there is only the clipboard. */
  async evaluate(work, argument) {
    const readText = async (kind) =>
      kind === 'selection'
        ? (await promisify(execFile)('xclip', ['-o', '-selection', 'primary']).catch(() => ({}))).stdout
        : this.page.evaluate(() => navigator.clipboard.readText());
    const writeText = (text) => this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    return work({ clipboard: { readText, writeText } }, argument);
  }
}
