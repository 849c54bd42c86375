import { join, relative } from 'node:path';
import { DEVELOPMENT_BUILD } from '../../shared/automation/protocol.ts';
import { appFolder, type Command, UsageError } from '../command.ts';

/** A build empties its folder, so it goes where nothing of the user's lies. */
const RELEASE_BUILD = '.casement/release';
const WEB_BUILD = '.casement/web';
const EMBEDDED_BUILD = '.casement/embedded';

export const build: Command = {
  summary: 'Bundle an app into a folder that Electron runs, or into a static site',
  argument: '[app folder]',
  details: `The app folder, by default the current one, holds main.ts and window.ts.
The build replaces ${RELEASE_BUILD} within it.`,
  options: {
    development: { type: 'boolean', help: `Build into ${DEVELOPMENT_BUILD}, with the channel for tests and agents` },
    web: { type: 'boolean', help: `Build a static site into ${WEB_BUILD}` },
    embedded: { type: 'boolean', help: `Build embedded.ts into ${EMBEDDED_BUILD}, for another program's web view` },
  },
  async run(argument, options) {
    const development = options.development === true;
    const embedded = options.embedded === true;
    if ([development, embedded, options.web].filter(Boolean).length > 1)
      throw new UsageError('Give only one of --development, --web and --embedded.');
    const root = appFolder(argument);
    if (embedded || options.web === true) {
      const site = join(root, embedded ? EMBEDDED_BUILD : WEB_BUILD);
      const { buildWeb } = await import('../build-web.ts');
      await buildWeb({ root, outDir: site, embedded });
      return console.log(`Built ${relative(process.cwd(), site)}`);
    }
    const outDir = join(root, development ? DEVELOPMENT_BUILD : RELEASE_BUILD);
    const [{ buildApp }, { readManifest }] = await Promise.all([
      import('../build-app.ts'),
      import('../app-manifest.ts'),
    ]);
    await buildApp({ root, outDir, development, manifest: readManifest(root) });
    console.log(`Built ${relative(process.cwd(), outDir)}`);
  },
};
