import { existsSync, readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import {
  archFromString,
  build,
  type FileSet,
  LinuxPackager,
  MacPackager,
  type Packager,
  Platform,
  WinPackager,
} from 'electron-builder';
import { BUNDLE } from '../../shared/bundle.ts';
import { readManifest } from '../app-manifest.ts';
import { buildApp } from '../build-app.ts';
import { electronPackage, findElectron } from '../../testing/electron.ts';
import { retargetKeytar } from '../keytar-plugin.ts';
import { builderDefaults, withAllAssets } from './defaults.ts';
import { entitlementsFor } from './entitlements.ts';
import { explain, refuseBadConfig, refuseForeignBinaries } from './refusals.ts';

/** What to package, and for which machines. */
interface AppPackage {
  /** The folder with the app's `main.ts` and `window.ts`. */
  readonly root: string;
  /** electron-builder's names, such as `dir` and `deb`. With none, the configuration chooses. */
  readonly targets: readonly string[];
  readonly platform?: 'linux' | 'mac' | 'win' | undefined;
  readonly arch?: 'x64' | 'arm64' | undefined;
  /** A configuration file, in place of the app folder's own. */
  readonly config?: string | undefined;
}

const STAGE = '.casement/package';
const CONFIG_TYPES = ['yml', 'yaml', 'json', 'json5', 'js', 'cjs', 'mjs', 'ts'];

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

  // electron-builder merges the files that a configuration extends, each over the one before.
  const defaults = join(root, STAGE, 'defaults.json');
  const merged = join(root, STAGE, 'merged.json');
  const entitlements = join(root, STAGE, 'entitlements.plist');
  const mainCode = readFileSync(join(app, BUNDLE.main), 'utf8');
  await writeFile(entitlements, entitlementsFor(mainCode));
  await writeFile(
    defaults,
    JSON.stringify(builderDefaults(manifest, electronVersion, entitlements, mainCode), null, 2),
  );
  await writeFile(merged, JSON.stringify({ extends: own && !isBlank(own) ? [defaults, own] : [defaults] }, null, 2));

  // A CI secret that is not set arrives as an empty string, which electron-builder would take for a certificate's path.
  if (!process.env.CSC_LINK) delete process.env.CSC_LINK;

  const system = platform ? Platform.fromString(platform) : Platform.current();
  const folders: string[] = [];
  let packager: Packager | undefined;
  let isUnpacking = false;
  // electron-builder looks for a hook's file from the working folder, and for all else from the project's.
  const [cwd, projectDir] = [process.cwd(), own ? dirname(own) : root];
  process.chdir(projectDir);
  const artifacts = await build({
    projectDir,
    targets: system.createTarget([...targets], archFromString(arch ?? process.arch)),
    publish: 'never',
    config: {
      extends: merged,
      directories: { app },
      ...(override && { electronDist: override.dist, electronVersion }),
      // Each architecture in turn has its own binary in the one build.
      concurrency: { jobs: 1 },
      // The hook runs only with this on. Its `false` says that the app is bundled, and has no dependencies to collect.
      npmRebuild: true,
      async beforeBuild(target) {
        const machine = `${target.platform.nodeName}-${target.arch}`;
        refuseForeignBinaries(app, machine, override !== undefined);
        await retargetKeytar(app, machine);
        isUnpacking = true;
        return false;
      },
    },
    // A listener that is added here, unlike a hook in the configuration, leaves the app's own hook in place.
    platformPackagerFactory(info) {
      packager = info.onAfterPack(async (packed) => {
        isUnpacking = false;
        folders.push(packed.appOutDir);
        // electron-builder removes this only from an Electron that it downloaded itself.
        await rm(join(packed.packager.getResourcesDir(packed.appOutDir), 'default_app.asar'), { force: true });
      });
      // An AppImage's files would be named for the product, and it refuses names such as `R&D`.
      if (system === Platform.LINUX)
        Object.assign(info.config, {
          executableName: info.config.executableName ?? info.appInfo.sanitizedName.toLowerCase(),
        });
      const Kind = system === Platform.MAC ? MacPackager : system === Platform.WINDOWS ? WinPackager : LinuxPackager;
      const ofPlatform = new Kind(info);
      refuseBadConfig(info, ofPlatform.platformSpecificBuildOptions);
      Object.assign(info.config, {
        files: withAllAssets(info.config.files as FileSet[]),
        // On Windows the app must give itself the id that the installer gives its shortcuts.
        extraMetadata: { ...(info.config.extraMetadata as object), appId: ofPlatform.appInfo.id },
      });
      return ofPlatform;
    },
  })
    .catch((error: unknown) => {
      throw explain(error, own, isUnpacking);
    })
    .finally(() => process.chdir(cwd));
  // After Ctrl+C, electron-builder returns as if it had finished.
  if (packager?.cancellationToken.cancelled) throw new Error('Packaging was interrupted. Its results are incomplete.');
  return artifacts.length > 0 ? artifacts : folders;
}

function ownConfig(root: string): string | undefined {
  return CONFIG_TYPES.map((type) => join(root, `electron-builder.${type}`)).find((file) => existsSync(file));
}

/** electron-builder fails on a YAML file that has only comments. */
function isBlank(file: string): boolean {
  return !/^\s*[^\s#]/m.test(readFileSync(file, 'utf8'));
}

function installedVersion(root: string): string {
  const file = join(electronPackage(root), 'package.json');
  return (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}
