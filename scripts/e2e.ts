import { buildExample, buildForDevelopment, buildSite, buildTestApp, EXAMPLES, SITES, TEST_APPS } from './examples.ts';
import { runPlaywright } from './playwright.ts';
import { runScript } from './run.ts';

/** The test apps that a driver or the inspector works on. */
const DRIVEN_TEST_APPS = ['driver', 'inspected'];

/** The test apps that also run in a browser. */
const WEB_TEST_APPS = ['conformance', 'handheld', 'languages', 'scrolling', 'text'];

await runScript(async () => {
  // While working on one test, `CASEMENT_APPS=a,b` saves building the apps that it does not use.
  const wanted = (names: readonly string[]): string[] =>
    names.filter((name) => process.env.CASEMENT_APPS?.split(',').includes(name) ?? true);
  await Promise.all([
    ...wanted(EXAMPLES).map(buildExample),
    ...wanted(TEST_APPS).map(buildTestApp),
    ...wanted([...EXAMPLES, ...DRIVEN_TEST_APPS]).map(buildForDevelopment),
    ...wanted([...SITES, ...WEB_TEST_APPS]).map(buildSite),
  ]);
  return runPlaywright(process.argv.slice(2));
});
