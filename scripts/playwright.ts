import { withDesktop } from './desktop.ts';
import { obtainElectron } from './electron.ts';
import { runTool } from './run.ts';
import { installSystemPackages, TEST_PACKAGES } from './system-packages.ts';

/** Only Linux has desktops to spare. A test spends a third of its time waiting, so three keep two cores busy. */
const DESKTOPS = process.platform === 'linux' ? 3 : 1;

/** Runs end-to-end tests on apps that are built, with Electron and a desktop, and resolves to the exit code. */
export async function runPlaywright(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  await installSystemPackages(TEST_PACKAGES);
  const { executable, dist } = await obtainElectron();
  const electron = { CASEMENT_ELECTRON_EXECUTABLE: executable, CASEMENT_ELECTRON_DIST: dist };
  const test = (desktops: readonly NodeJS.ProcessEnv[]): Promise<number> =>
    runTool('playwright', ['test', ...args], {
      env: { ...desktops[0], ...env, ...electron, CASEMENT_DESKTOPS: JSON.stringify(desktops) },
    });
  const withMore = (desktops: readonly NodeJS.ProcessEnv[]): Promise<number> =>
    desktops.length < DESKTOPS ? withDesktop((desktop) => withMore([...desktops, desktop])) : test(desktops);
  return withMore([]);
}
