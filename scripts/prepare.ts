import { cp, readdir, realpath, rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { LIBRARY } from '../cli/own-package.ts';
import { ROOT } from './root.ts';
import { runScript, runTool } from './run.ts';

// `prepare` is the one script that npm runs both to pack and to install from git. It also runs after an install in the
// checkout, which works from source and needs no build.
await runScript(async () => {
  const { npm_command: command = '', INIT_CWD: from = ROOT } = process.env;
  if (['install', 'ci'].includes(command) && join(await realpath(from), sep).startsWith(join(ROOT, sep))) return 0;

  await rm(join(ROOT, LIBRARY), { recursive: true, force: true });
  const styles = (await readdir(join(ROOT, 'renderer'), { recursive: true })).filter((file) => file.endsWith('.css'));
  for (const file of styles) await cp(join(ROOT, 'renderer', file), join(ROOT, LIBRARY, 'renderer', file));
  return runTool('tsc', ['--project', 'tsconfig.lib.json']);
});
