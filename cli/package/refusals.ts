import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import type { Packager, PlatformSpecificBuildOptions } from 'electron-builder';
import { DownloadError } from '../../testing/electron.ts';

const THIS_MACHINE = `${process.platform}-${process.arch}`;

/** A package for another kind of machine would be made with this one's binaries, and then not run. */
export function refuseForeignBinaries(app: string, machine: string, hasOverride: boolean): void {
  if (machine === THIS_MACHINE) return;
  if (hasOverride)
    throw new Error(
      `ELECTRON_OVERRIDE_DIST_PATH names an Electron for ${THIS_MACHINE}. Unset it to package for ${machine}.`,
    );
  if (existsSync(join(app, 'node_modules')))
    throw new Error(
      `The app's native modules were installed for ${THIS_MACHINE}. Package for ${machine} on such a machine.`,
    );
}

/** Refuses what would be ignored, or would put the app's users at risk. */
export function refuseBadConfig({ config, devMetadata }: Packager, ofPlatform: PlatformSpecificBuildOptions): void {
  if (devMetadata?.build) throw new Error('"build" in package.json is not read. Move it to electron-builder.yml.');
  for (const source of [config.publish, ofPlatform.publish].flat()) {
    const url = source && typeof source === 'object' && 'url' in source ? String(source.url) : '';
    if (/^http:(?!\/\/(127\.0\.0\.1|\[::1\]|localhost)(:\d+)?(\/|$))/i.test(url))
      throw new Error(`Anyone on the network could replace an update from ${url}. Give "publish" an https URL.`);
  }
}

/** Says what to do about one of electron-builder's errors. When several targets fail, their stacks are its message. */
export function explain(error: unknown, config: string | undefined, isUnpacking: boolean): unknown {
  if (error instanceof Error && error.name === 'YAMLException')
    return new Error(`${config} cannot be read. ${error.message}`, { cause: error });
  const reason = /\b(?:HTTP|Request|Timeout|Read)Error: (.*)/.exec(inspect(error, { depth: 0 }))?.[1];
  if (reason === undefined) return error;
  if (isUnpacking) return new DownloadError(reason);
  return new Error(
    `A tool that electron-builder needs could not be downloaded (${reason}). Check the connection to ` +
      'github.com, or set ELECTRON_BUILDER_BINARIES_MIRROR to a mirror of electron-builder-binaries, or give --dir ' +
      'to make no installer.',
    { cause: error },
  );
}
