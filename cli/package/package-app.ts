import { existsSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import {
  archFromString,
  type BeforeBuildContext,
  build,
  LinuxPackager,
  MacPackager,
  Platform,
  WinPackager,
} from 'electron-builder';
import { readManifest } from '../app-manifest.ts';
import { buildApp } from '../build-app.ts';
import { electronPackage, findElectron } from '../electron.ts';
import { addOtherKeytarBinaries } from '../keytar-plugin.ts';
import { builderDefaults } from './defaults.ts';

export interface AppPackage {
  /** The folder with the app's `main.ts` and `window.ts`. */
  readonly root: string;
  /** electron-builder's names, such as `dir` and `deb`. With none, the configuration chooses. */
  readonly targets: readonly string[];
  readonly platform?: keyof typeof PACKAGERS | undefined;
  readonly arch?: 'x64' | 'arm64' | undefined;
  /** A configuration file, in place of the app folder's own. */
  readonly config?: string | undefined;
}

const STAGE = '.casement/package';
const CONFIG_TYPES = ['yml', 'yaml', 'json', 'json5', 'js', 'cjs', 'mjs', 'ts'];
const PACKAGERS = { linux: LinuxPackager, mac: MacPackager, win: WinPackager };

/** Builds an app for release and packages it. Returns the paths of the installers or, if there are none, the folders. */
export async function packageApp({ root, targets, platform, arch, config }: AppPackage): Promise<string[]> {
  const own = config === undefined ? ownConfig(root) : resolve(config);
  if (own && !existsSync(own)) throw new Error(`${own} does not exist. Give --config an electron-builder.yml.`);
  // electron-builder downloads Electron itself, once for each platform and architecture.
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH ? findElectron(root) : undefined;
  const electronVersion = override?.version ?? installedVersion(root);

  const manifest = readManifest(root);
  const app = join(root, STAGE, 'app');
  console.log(`Building ${manifest.productName}`);
  await buildApp({ root, outDir: app, manifest });
  await addOtherKeytarBinaries(app);

  // electron-builder merges the files that a configuration extends, each over the one before.
  const defaults = join(root, STAGE, 'defaults.json');
  const merged = join(root, STAGE, 'merged.json');
  await writeFile(defaults, JSON.stringify(builderDefaults(manifest, electronVersion), null, 2));
  await writeFile(merged, JSON.stringify({ extends: own ? [defaults, own] : [defaults] }, null, 2));

  const system = platform ? Platform.fromString(platform) : Platform.current();
  const folders: string[] = [];
  const artifacts = await build({
    projectDir: own ? dirname(own) : root,
    targets: system.createTarget([...targets], archFromString(arch ?? process.arch)),
    publish: 'never',
    config: {
      extends: merged,
      directories: { app },
      ...(override && { electronDist: override.dist, electronVersion }),
      // The hook runs only with this on. Its `false` says that the app is bundled, and has no dependencies to collect.
      npmRebuild: true,
      beforeBuild(target) {
        refuseForeignBinaries(target, override !== undefined);
        return false;
      },
    },
    // A listener that is added here, unlike a hook in the configuration, leaves the app's own hook in place.
    platformPackagerFactory(info) {
      info.onAfterPack(async ({ appOutDir, packager }) => {
        folders.push(appOutDir);
        // electron-builder removes this only from an Electron that it downloaded itself.
        await rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
      });
      return new PACKAGERS[system.buildConfigurationKey as keyof typeof PACKAGERS](info);
    },
  });
  return artifacts.length > 0 ? artifacts : folders;
}

function ownConfig(root: string): string | undefined {
  return CONFIG_TYPES.map((type) => join(root, `electron-builder.${type}`)).find((file) => existsSync(file));
}

function installedVersion(root: string): string {
  const file = join(electronPackage(root), 'package.json');
  return (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}

/** A package for another kind of machine would build with this one's binaries, and then not run. */
function refuseForeignBinaries({ appDir, platform, arch }: BeforeBuildContext, hasOverride: boolean): void {
  const [here, there] = [`${process.platform}-${process.arch}`, `${platform.nodeName}-${arch}`];
  if (here === there) return;
  if (hasOverride)
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH names an Electron for ${here}. Unset it to package for ${there}.`);
  if (existsSync(join(appDir, 'node_modules')))
    throw new Error(`The app's native modules were installed for ${here}. Package for ${there} on such a machine.`);
}
