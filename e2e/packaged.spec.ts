import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { _electron } from '@playwright/test';
import { build, Platform } from 'electron-builder';
import { sandboxArguments } from '../scripts/electron.ts';
import { ROOT } from '../scripts/root.ts';
import { expect, test } from './fixtures.ts';

/** Packages Workbench as `electron-builder.yml` says, around the Electron under test. */
async function packageWorkbench(output: string): Promise<string> {
  let appFolder = '';
  await build({
    projectDir: ROOT,
    targets: Platform.LINUX.createTarget('dir'),
    config: {
      electronDist: process.env.CASEMENT_ELECTRON_DIST,
      directories: { output },
      // electron-builder removes this only from an Electron that it downloaded itself.
      async afterExtract({ appOutDir }) {
        appFolder = appOutDir;
        await rm(join(appOutDir, 'resources', 'default_app.asar'));
      },
    },
  });
  return appFolder;
}

test('the packaged Workbench opens a CSV from its archive, which holds only the bundle', async ({ folder, file }) => {
  test.skip(process.platform !== 'linux', 'Only the Linux target is tested.');
  test.slow();
  const packaged = await packageWorkbench(join(folder, 'package'));

  const archive = join(packaged, 'resources', 'app.asar');
  const contents = listPackage(archive, { isPack: false });
  expect(contents).toContain('/main.cjs');
  expect(contents.filter((path) => /node_modules|\.(ts|map)$/.test(path))).toEqual([]);

  const csv = file('cities.csv', 'City,Country\nZürich,Switzerland\nQuito,Ecuador\n');
  const app = await _electron.launch({
    executablePath: join(packaged, 'workbench'),
    args: [...sandboxArguments(), `--user-data-dir=${join(folder, 'profile')}`, csv],
  });
  try {
    const page = await app.firstWindow();
    await expect(page).toHaveTitle('cities.csv');
    await expect(page.getByRole('columnheader')).toHaveText(['City', 'Country']);
    await expect(page.getByRole('gridcell')).toHaveText(['Zürich', 'Switzerland', 'Quito', 'Ecuador']);
    await expect(page.getByRole('gridcell', { name: 'Quito' })).toBeInViewport();
    expect(page.url()).toBe('casement://app/index.html');
    expect(await app.evaluate(({ app }) => [app.isPackaged, app.getAppPath()])).toEqual([true, archive]);

    // Unlike a listener, these include what the page logged before Playwright attached.
    const errors = (await page.consoleMessages()).filter((message) => message.type() === 'error');
    expect(errors.map((message) => message.text())).toEqual([]);
    expect(await page.pageErrors()).toEqual([]);
  } finally {
    await app.close();
  }
});
