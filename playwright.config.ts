import { defineConfig } from '@playwright/test';
import type { CasementOptions } from 'casement/playwright';
import * as z from 'zod/mini';
import { INTERVALS } from './e2e/expect.ts';

/** The suites of widgets, text and the shadow. They run on Electron, and again in a browser through the web host. */
const ON_BOTH =
  'choices composition controls differential editing gallery images languages lists overlays scrolling table todomvc touch';

/** Those of their tests that work main's own windows or menus, or start the app in an environment of its own. */
const NEED_ELECTRON = [
  /the context menu cuts, copies and pastes/,
  /todos are back after the window is closed/,
  /one notch of a real wheel/,
  /IBus composes/,
];

/** A desktop has one keyboard focus and one clipboard, so each worker takes the environment of a desktop of its own. */
const desktops = z.array(z.unknown()).parse(JSON.parse(process.env.CASEMENT_DESKTOPS ?? '[{}]'));
Object.assign(process.env, desktops[Number(process.env.TEST_PARALLEL_INDEX ?? 0)]);

// Run through `npm run e2e`, which supplies Electron, the built examples and the desktops.
export default defineConfig<CasementOptions, { runsOn: 'electron' | 'web' }>({
  testDir: 'e2e',
  projects: [
    {
      name: 'electron',
      testMatch: '**/*.spec.ts',
      testIgnore: ['**/web.spec.ts', '**/embedded.spec.ts'],
      // Both hosts make the same shadow, so the newer engine takes the sweep.
      grepInvert: /axe-core finds nothing with each overlay open/,
    },
    {
      name: 'chromium',
      testMatch: [...ON_BOTH.split(' '), 'web', 'embedded'].map((name) => `**/${name}.spec.ts`),
      grepInvert: NEED_ELECTRON,
      use: { runsOn: 'web' },
    },
  ],
  workers: desktops.length,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // A limit is there to end a test that hangs. Those that run other tools take half a minute beside other tests.
  timeout: 120_000,
  expect: { timeout: 10_000, toPass: { timeout: 10_000, intervals: INTERVALS } },
  use: { electronExecutable: process.env.CASEMENT_ELECTRON_EXECUTABLE },
  reporter: 'list',
});
