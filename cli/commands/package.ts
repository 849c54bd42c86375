import { relative } from 'node:path';
import { appFolder, type Command, UsageError } from '../command.ts';

const PLATFORMS = ['linux', 'mac', 'win'] as const;
const ARCHITECTURES = ['x64', 'arm64'] as const;

export const packageCommand: Command = {
  summary: 'Build an app, and make its installers with electron-builder',
  argument: '[app folder]',
  details: `The results go to dist in the app folder. They have Electron's release fuses set, and hold only bundles and assets.
An electron-builder.yml in the app folder is merged over those defaults, and resources/icon.png is the icon.

Electron is downloaded, in the version that the app has installed, unless ELECTRON_OVERRIDE_DIST_PATH names one.
CSC_LINK and CSC_KEY_PASSWORD sign the app. APPLE_API_KEY, APPLE_API_KEY_ID and APPLE_API_ISSUER notarise it.`,
  options: {
    dir: { type: 'boolean', help: 'Make only a folder that runs as it is, with no installer' },
    target: { type: 'string', help: 'Make these in place of the configured targets, such as deb,tar.gz' },
    platform: { type: 'string', help: `One of ${PLATFORMS.join(', ')}. By default, this machine's` },
    arch: { type: 'string', help: `With --dir or --target, ${ARCHITECTURES.join(' or ')}. By default, this machine's` },
    config: { type: 'string', help: "Another electron-builder.yml. Paths in it start from the file's own folder" },
  },
  async run(argument, { dir, target, platform, arch, config }) {
    if (dir === true && target !== undefined) throw new UsageError('Give --dir or --target, not both.');
    const targets = dir === true ? ['dir'] : typeof target === 'string' ? target.split(',') : [];
    if (targets.includes('')) throw new UsageError('--target takes names with commas between, such as deb,tar.gz.');
    if (arch !== undefined && targets.length === 0)
      throw new UsageError('--arch needs --dir or --target. The configured targets name their own architectures.');
    const wanted = {
      targets,
      platform: oneOf('platform', platform, PLATFORMS),
      arch: oneOf('arch', arch, ARCHITECTURES),
      config: typeof config === 'string' ? config : undefined,
      root: appFolder(argument),
    };
    const { packageApp } = await import('../package/package-app.ts');
    for (const path of await packageApp(wanted)) console.log(`Packaged ${relative(process.cwd(), path)}`);
  },
};

function oneOf<Name extends string>(option: string, value: unknown, names: readonly Name[]): Name | undefined {
  const found = names.find((name) => name === value);
  if (value !== undefined && !found) throw new UsageError(`--${option} takes one of ${names.join(', ')}.`);
  return found;
}
