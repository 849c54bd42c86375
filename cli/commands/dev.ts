import { appFolder, type Command } from '../command.ts';

export const dev: Command = {
  summary: 'Run an app, and show each edit in its open windows',
  argument: '[app folder]',
  passesArguments: true,
  details: `The app folder, by default the current one, holds main.ts and window.ts. Arguments after -- go to the app.
An edit to a view or an update keeps each window's model. An edit to main restarts the app and restores its windows.
In a window, Ctrl+Shift+R restarts it, Ctrl+Shift+J opens DevTools and F12 the inspector. On macOS, use Cmd for Ctrl.`,
  options: {
    remote: { type: 'boolean', help: 'Offer @electron/remote in the DevTools console, as "remote"' },
  },
  async run(argument, options, args) {
    const root = appFolder(argument);
    const [{ develop }, { findElectron }, { readManifest }] = await Promise.all([
      import('../dev/develop.ts'),
      import('../../testing/electron.ts'),
      import('../app-manifest.ts'),
    ]);
    const manifest = readManifest(root);
    const { executable } = findElectron(root);
    process.exitCode = await develop({ root, manifest, executable, args, remote: options.remote === true });
  },
};
