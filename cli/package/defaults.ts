import { posix } from 'node:path';
import type { Configuration, FileSet } from 'electron-builder';
import type { AppBuild } from '../build-app.ts';
import { KEYTAR_BINARIES } from '../keytar-plugin.ts';

/** electron-builder fills in `${arch}` for each package, and skips a folder that does not exist. */
function keytarFor(platform: NodeJS.Platform): FileSet[] {
  const folder = `${KEYTAR_BINARIES}/${platform}-\${arch}`;
  return [{ from: folder, to: folder }];
}

/** What every app is packaged with. Its own configuration replaces a value here, and adds to a list. */
export function builderDefaults(manifest: AppBuild['manifest'], electronVersion: string): Configuration {
  return {
    electronVersion,
    // Electron would guess the desktop entry's name from the product's, and electron-builder from the executable's.
    extraMetadata: 'desktopName' in manifest ? {} : { desktopName: `${posix.basename(manifest.name)}.desktop` },
    directories: { output: 'dist', buildResources: 'resources' },
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      grantFileProtocolExtraPrivileges: false,
      // Setting a fuse breaks Electron's own signature, and Apple silicon runs nothing without one.
      resetAdHocDarwinSignature: process.platform === 'darwin',
    },
    files: [
      { filter: ['**/*', `!${KEYTAR_BINARIES}{,/**}`] },
      // The build has put only packages with native modules there.
      { from: 'node_modules', to: 'node_modules', filter: ['**/*', '!**/*.{ts,mts,cts,map,c,cc,cpp,h,hpp,o}'] },
    ],
    // A native module inside the archive would be copied to a temporary file at each launch, and could not be signed.
    asarUnpack: ['**/*.node', 'node_modules/**'],
    // Otherwise the app's git remote would become its source of updates.
    publish: null,
    linux: { target: 'AppImage', category: 'Utility', syncDesktopName: true, files: keytarFor('linux') },
    // electron-builder would put `--no-sandbox` in the desktop entry.
    appImage: { executableArgs: [] },
    mac: { hardenedRuntime: true, files: keytarFor('darwin') },
    win: { files: keytarFor('win32') },
  };
}
