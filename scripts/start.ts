import { parseArgs } from 'node:util';
import { obtainElectron, sandboxArguments } from './electron.ts';
import { buildForDevelopment, EXAMPLES } from './examples.ts';
import { run, runScript } from './run.ts';
import { installSystemPackages, RUN_PACKAGES } from './system-packages.ts';

/** Takes `--example <name>` off the command line. The rest, files and switches, is for the app. */
function parseCommandLine(args: string[]): { example: string; rest: string[] } {
  const { tokens } = parseArgs({ args, options: { example: { type: 'string' } }, strict: false, tokens: true });
  const option = tokens.filter((token) => token.kind === 'option').find(({ name }) => name === 'example');
  if (!option) return { example: 'workbench', rest: args };
  if (!option.value) throw new Error(`--example needs a name. There are: ${EXAMPLES.join(', ')}.`);
  return { example: option.value, rest: args.toSpliced(option.index, option.inlineValue ? 1 : 2) };
}

await runScript(async () => {
  const { example, rest } = parseCommandLine(process.argv.slice(2));
  await installSystemPackages(RUN_PACKAGES);
  const { executable } = await obtainElectron();
  const app = await buildForDevelopment(example);
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error(
      'There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
        'Run this in a desktop session or under xvfb-run. `npm test` needs no display.',
    );
  }
  return run(executable, [...sandboxArguments(), app, ...rest], {
    // npm runs scripts in the package's folder, but relative paths mean the folder that it was called from.
    cwd: process.env.INIT_CWD ?? process.cwd(),
    // Editors built on Electron can leave this set, which would make the app start as plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
});
