import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base } from '@playwright/test';
import { type CasementOptions, launch, type LaunchOptions, type Run } from './launch.ts';
import type { PlaywrightApp, PlaywrightWindow } from './playwright-app.ts';
import { report } from './report.ts';

export { expect } from '@playwright/test';
export type { DialogAnswer, ShownDialog } from '../../shared/automation/dialog-script.ts';
export type { AppDriver } from '../driver/app-driver.ts';
export { DriverError } from '../driver/errors.ts';
export type { WindowDriver } from '../driver/window-driver.ts';
export type { CasementOptions, LaunchOptions, PlaywrightApp, PlaywrightWindow };

export interface CasementFixtures {
  /** The app, launched with a fresh profile and scripted dialogs. */
  app: PlaywrightApp;
  /** Launches the app with other options, or again after it has quit. The launches of one test share a profile. */
  launchApp: (options?: LaunchOptions) => Promise<PlaywrightApp>;
}

/** Playwright's `test`, with fixtures that launch a development build and end it. */
export const test = base.extend<CasementOptions & CasementFixtures>({
  appFolder: ['.', { option: true }],
  appBuild: [undefined, { option: true }],
  appArgs: [[], { option: true }],
  appEnv: [{}, { option: true }],
  electronExecutable: [undefined, { option: true }],

  async launchApp({ appFolder, appBuild, appArgs, appEnv, electronExecutable }, use, info) {
    const { configFile } = info.config;
    const root = configFile ? dirname(configFile) : process.cwd();
    const scratch = await mkdtemp(join(tmpdir(), 'casement-test-'));
    const runs: Run[] = [];
    await use((options = {}) => {
      // Another folder has a build of its own.
      const build = options.appFolder === undefined ? appBuild : undefined;
      const defaults = { appFolder, appBuild: build, appArgs, electronExecutable };
      return launch({ ...defaults, ...options, appEnv: { ...appEnv, ...options.appEnv } }, root, scratch, runs);
    });
    try {
      await report(runs, info);
    } finally {
      await Promise.all(runs.map(({ app }) => app.close()));
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  },

  async app({ launchApp }, use) {
    await use(await launchApp());
  },
});
