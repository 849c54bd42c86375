import { join, relative } from 'node:path';
import { DEVELOPMENT_BUILD } from '../../shared/automation/protocol.ts';
import { appFolder, type Command } from '../command.ts';

/** A build empties its folder, so it goes where nothing of the user's lies. */
const RELEASE_BUILD = '.casement/release';

export const build: Command = {
  summary: 'Bundle an app into a folder that Electron runs',
  argument: '[app folder]',
  details: `The app folder, by default the current one, holds main.ts and window.ts.
The build replaces ${RELEASE_BUILD} within it.`,
  options: {
    development: { type: 'boolean', help: `Build into ${DEVELOPMENT_BUILD}, with the channel for tests and agents` },
  },
  async run(argument, options) {
    const root = appFolder(argument);
    const development = options.development === true;
    const outDir = join(root, development ? DEVELOPMENT_BUILD : RELEASE_BUILD);
    const [{ buildApp }, { readManifest }] = await Promise.all([
      import('../build-app.ts'),
      import('../app-manifest.ts'),
    ]);
    await buildApp({ root, outDir, development, manifest: readManifest(root) });
    console.log(`Built ${relative(process.cwd(), outDir)}`);
  },
};
