import type { Configuration, FileSet } from 'electron-builder';
import { BUNDLE } from '../../shared/bundle.ts';
import type { AppBuild } from '../build-app.ts';

/** The `persistent` of a web view policy. A file watch has an option of that name too, which is a boolean. */
const KEEPS_COOKIES = /\bpersistent["'`\]]*\s*(?:[,}]|(?::|\?*=)\s*(?![\s=!]|true\b|false\b))/;

/** What every app is packaged with. Its own configuration replaces a value here, and adds to a list. */
export function builderDefaults(
  manifest: AppBuild['manifest'],
  electronVersion: string,
  entitlements: string,
  mainCode: string,
): Configuration {
  return {
    electronVersion,
    // Electron would guess the desktop entry's name from the product's, and electron-builder from the executable's.
    extraMetadata: 'desktopName' in manifest ? {} : { desktopName: `${manifest.name}.desktop` },
    directories: { output: 'dist', buildResources: 'resources' },
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      grantFileProtocolExtraPrivileges: false,
      // The key is in the keychain, which may ask the user, so only an app that keeps cookies has this.
      enableCookieEncryption: KEEPS_COOKIES.test(mainCode),
      // Setting a fuse breaks Electron's own signature, and Apple silicon runs nothing without one.
      resetAdHocDarwinSignature: process.platform === 'darwin',
    },
    files: [
      '**/*',
      // The build has put only packages with native modules there.
      { from: 'node_modules', to: 'node_modules', filter: ['**/*', '!**/*.{ts,mts,cts,map,c,cc,cpp,h,hpp,o}'] },
    ],
    // A native module inside the archive would be copied to a temporary file at each launch, and could not be signed.
    asarUnpack: ['**/*.node', 'node_modules/**'],
    // Otherwise the app's git remote would become its source of updates.
    publish: null,
    linux: { target: 'AppImage', category: 'Utility', syncDesktopName: true },
    // electron-builder would put `--no-sandbox` in the desktop entry.
    appImage: { executableArgs: [] },
    // electron-builder's own list lacks two libraries without which Electron does not start.
    deb: { fpm: ['--depends=libgbm1', '--depends=libasound2t64 | libasound2'] },
    mac: { hardenedRuntime: true, entitlements, entitlementsInherit: entitlements },
  };
}

/**
 * electron-builder leaves out what it takes for a compiler's files, which among an app's pages are models and the like.
 * This adds them to the merged `files`, unless the app itself excludes them.
 */
export function withAllAssets(files: readonly FileSet[]): FileSet[] {
  const own = files.flatMap(({ from, filter = [] }) => (from === undefined ? filter : []));
  const types = ['a', 'cc', 'd.ts', 'mk', 'o', 'obj', 'pdb', 'pyc'];
  const applies = (pattern: string): boolean =>
    pattern.startsWith('!') || types.some((type) => pattern.endsWith(`.${type}`));
  return [...files, { filter: [`{${BUNDLE.web},${BUNDLE.pages}}/**/*.{${types.join()}}`, ...own.filter(applies)] }];
}
