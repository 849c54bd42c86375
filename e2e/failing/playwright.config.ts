import { defineConfig } from '@playwright/test';
import type { CasementOptions } from 'casement/playwright';

// `playwright.spec.ts` runs these tests, which fail on purpose, and reads their report.
export default defineConfig<CasementOptions>({
  testMatch: '*.failing.ts',
  workers: 1,
  reporter: 'json',
  use: { appFolder: '../apps/driver' },
});
