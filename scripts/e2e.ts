import { withDesktop } from './desktop.ts';
import { obtainElectron } from './electron.ts';
import { buildExample, buildForDevelopment, buildSite, buildTestApp, EXAMPLES, SITES, TEST_APPS } from './examples.ts';
import { runScript, runTool } from './run.ts';
import { installSystemPackages, TEST_PACKAGES } from './system-packages.ts';

/** The test apps that a driver or the inspector works on. */
const DRIVEN_TEST_APPS = ['driver', 'inspected'];

/** The test apps that also run in a browser. */
const WEB_TEST_APPS = ['conformance', 'handheld', 'languages', 'scrolling', 'text'];

await runScript(async () => {
  await installSystemPackages(TEST_PACKAGES);
  const { executable, dist } = await obtainElectron();
  // While working on one test, `CASEMENT_APPS=a,b` saves building the apps that it does not use.
  const wanted = (names: readonly string[]): string[] =>
    names.filter((name) => process.env.CASEMENT_APPS?.split(',').includes(name) ?? true);
  await Promise.all([
    ...wanted(EXAMPLES).map(buildExample),
    ...wanted(TEST_APPS).map(buildTestApp),
    ...wanted([...EXAMPLES, ...DRIVEN_TEST_APPS]).map(buildForDevelopment),
    ...wanted([...SITES, ...WEB_TEST_APPS]).map(buildSite),
  ]);
  const electron = { CASEMENT_ELECTRON_EXECUTABLE: executable, CASEMENT_ELECTRON_DIST: dist };
  const test = (desktops: readonly NodeJS.ProcessEnv[]): Promise<number> =>
    runTool('playwright', ['test', ...process.argv.slice(2)], {
      env: { ...desktops[0], ...electron, CASEMENT_DESKTOPS: JSON.stringify(desktops) },
    });
  // Only Linux has desktops to spare.
  return withDesktop((first) =>
    process.platform === 'linux' ? withDesktop((second) => test([first, second])) : test([first]),
  );
});
