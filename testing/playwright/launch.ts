import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type ElectronApplication, test } from '@playwright/test';
import type { DialogAnswer } from '../../shared/automation/dialog-script.ts';
import { DEVELOPMENT_BUILD, ENVIRONMENT } from '../../shared/automation/protocol.ts';
import { redactText } from '../../shared/secrets/redact-text.ts';
import { BUNDLE } from '../../shared/bundle.ts';
import { checkedAnswer } from '../driver/app-driver.ts';
import { findElectron } from '../electron.ts';
import { type Connection, openConnection } from '../remote/connect.ts';
import { endProcess } from './end-process.ts';
import { launchElectron } from './launch-electron.ts';
import { PlaywrightApp } from './playwright-app.ts';

/** Which app to launch, and how. Relative paths start at the folder of Playwright's config file. */
export interface CasementOptions {
  /** The folder of the app's `main.ts`. The default is that of the config file. */
  appFolder: string;
  /** A development build. The default is `.casement/development` in the app's folder. */
  appBuild: string | undefined;
  /** The app's command line, such as files to open. */
  appArgs: readonly string[];
  /** Added to this process's environment. */
  appEnv: Readonly<Record<string, string>>;
  /** The default is the one in `ELECTRON_OVERRIDE_DIST_PATH`, or else in the `electron` package. */
  electronExecutable: string | undefined;
}

export interface LaunchOptions extends Partial<CasementOptions> {
  /** Answers to the first dialogs, for an app that shows one as it starts. */
  readonly dialogs?: readonly DialogAnswer[];
}

/** A launched app, and what it has complained of. */
export interface Run {
  readonly app: PlaywrightApp;
  /** The stacks of uncaught errors in its pages. */
  readonly pageErrors: readonly string[];
  /** What main has written to its standard error. */
  readonly log: readonly string[];
}

const CONNECT_TIMEOUT_MS = 20_000;
const CONNECT_INTERVAL_MS = 10;

/** Starts a development build with its profile in `scratch`, and gives it once it has settled. */
export async function launch(
  options: LaunchOptions,
  base: string,
  scratch: string,
  runs: Run[],
): Promise<PlaywrightApp> {
  const { appArgs = [], appEnv, electronExecutable, dialogs = [] } = options;
  const profile = join(scratch, 'profile');
  const pointer = join(scratch, `channel-${randomUUID()}`);
  // Editors that are built on Electron set this for their terminals, and it would make the app a plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
  const build = buildOf(options, base);
  const electron = await launchElectron({
    executablePath: electronExecutable ? resolve(base, electronExecutable) : defaultExecutable(base),
    args: [build, `--user-data-dir=${profile}`, ...appArgs],
    env: {
      ...(inherited as Record<string, string>),
      ...appEnv,
      [ENVIRONMENT.pointer]: pointer,
      [ENVIRONMENT.dialogs]: JSON.stringify(dialogs.map(checkedAnswer)),
    },
  });
  const [pageErrors, log]: [string[], string[]] = [[], []];
  electron.context().on('weberror', (event) => pageErrors.push(event.error().stack ?? event.error().message));
  electron.process().stderr?.on('data', (text) => log.push(String(text)));
  const app = new PlaywrightApp(await connectTo(electron, pointer, log), electron, profile);
  runs.push({ app, pageErrors, log });
  await Promise.all([app.listed, app.scriptDialogs()]);
  await app.settle();
  return app;
}

/** The first use downloads Electron, which does not count against the test's time. */
function defaultExecutable(base: string): string {
  const [info, start] = [test.info(), Date.now()];
  const { executable } = findElectron(base);
  if (info.timeout > 0) info.setTimeout(info.timeout + Date.now() - start);
  return executable;
}

function buildOf({ appFolder = '.', appBuild }: LaunchOptions, base: string): string {
  const build = resolve(base, appBuild ?? join(appFolder, DEVELOPMENT_BUILD));
  const advice = `Run "casement build --development" in the app's folder, or set the option appFolder or appBuild.`;
  if (!existsSync(join(build, BUNDLE.main))) throw new Error(`There is no development build in ${build}. ${advice}`);
  const scripts = readdirSync(build, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.cjs'));
  if (!scripts.some((name) => readFileSync(join(build, name), 'utf8').includes(ENVIRONMENT.pointer)))
    throw new Error(`${build} is a release build, which cannot be driven. ${advice}`);
  return build;
}

async function connectTo(electron: ElectronApplication, pointer: string, log: readonly string[]): Promise<Connection> {
  let hasEnded = false;
  electron.on('close', () => (hasEnded = true));
  try {
    for (const end = Date.now() + CONNECT_TIMEOUT_MS; ; await delay(CONNECT_INTERVAL_MS)) {
      const connection = await openConnection(pointer);
      if (connection) return connection;
      if (!hasEnded && Date.now() < end) continue;
      const cause = hasEnded
        ? 'The app ended as it started. One that is still running with the same profile takes over a launch.'
        : `The app did not open its development channel within ${CONNECT_TIMEOUT_MS} ms.`;
      throw new Error(redactText(`${cause}\n${log.join('')}`.trim()));
    }
  } catch (error) {
    await endProcess(electron);
    throw error;
  }
}
