import { defineConfig } from '@playwright/test';
import type { CasementOptions } from 'casement/playwright';

// Run through `npm run e2e`, which supplies Electron, the built examples and a desktop.
export default defineConfig<CasementOptions>({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // Tests share one desktop, and so one keyboard focus.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { electronExecutable: process.env.CASEMENT_ELECTRON_EXECUTABLE },
  reporter: 'list',
});
