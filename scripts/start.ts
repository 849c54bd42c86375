import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readManifest } from '../cli/app-manifest.ts';
import { develop } from '../cli/dev/develop.ts';
import { obtainElectron } from './electron.ts';
import { EXAMPLES, folderOfExample } from './examples.ts';
import { ROOT } from './root.ts';
import { runScript } from './run.ts';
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
  const root = join(ROOT, folderOfExample(example), example);
  // npm runs scripts in the package's folder, but relative paths mean the folder that it was called from.
  process.chdir(process.env.INIT_CWD ?? '.');
  return develop({ root, manifest: readManifest(root), executable, args: rest, remote: false });
});
