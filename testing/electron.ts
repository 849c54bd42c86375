import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

/** An unpacked Electron. */
export interface ElectronRuntime {
  readonly executable: string;
  /** The unpacked distribution, which electron-builder takes as `electronDist`. */
  readonly dist: string;
  readonly version: string;
}

/** The official download failed. */
export class DownloadError extends Error {
  constructor(readonly reason: string) {
    super(
      `Electron could not be downloaded (${reason}). Check the connection to github.com, or set ELECTRON_MIRROR to a ` +
        'mirror of its releases, or set ELECTRON_OVERRIDE_DIST_PATH to a folder with an unpacked Electron.',
    );
  }
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/**
 * The Electron for the app in this folder: the one in `ELECTRON_OVERRIDE_DIST_PATH`, or else that of the app's
 * `electron` package, which is downloaded on first use.
 */
export function findElectron(appFolder: string): ElectronRuntime {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return runtimeIn(resolve(override), 'Correct or unset ELECTRON_OVERRIDE_DIST_PATH.');

  const folder = electronPackage(appFolder);
  if (!existsSync(join(folder, 'path.txt'))) console.error('Downloading Electron…');
  // The installer does nothing when Electron is already there.
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    encoding: 'utf8',
    // The progress bar of a slow download goes to stdout, and the stack of a failed one to stderr.
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new DownloadError(/^\w*Error\b.*/m.exec(stderr)?.[0] ?? `exit code ${status}`);
  return runtimeIn(join(folder, 'dist'), `Delete ${folder} and run "npm install".`);
}

/** The folder of the `electron` package that the app in this folder would import. */
export function electronPackage(appFolder: string): string {
  try {
    return dirname(createRequire(resolve(appFolder, 'package.json')).resolve('electron/package.json'));
  } catch (error) {
    const advice = 'Run "npm install" there, or "npm install --save-dev electron" if the app does not list it.';
    throw new Error(`The electron package is not installed for ${resolve(appFolder)}. ${advice}`, { cause: error });
  }
}

/** The Electron that is unpacked in `dist`. If there is none, the error ends with `advice`. */
export function runtimeIn(dist: string, advice: string): ElectronRuntime {
  const executable = join(dist, EXECUTABLES[process.platform] ?? 'electron');
  const versionFile = join(dist, 'version');
  const missing = [executable, versionFile].find((path) => !existsSync(path));
  if (missing) throw new Error(`${dist} is not an unpacked Electron: ${missing} does not exist. ${advice}`);
  return { executable, dist, version: readFileSync(versionFile, 'utf8').trim().replace(/^v/, '') };
}

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
