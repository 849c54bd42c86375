import { join } from 'node:path';
import { runScript, runTool } from './run.ts';

/** One per runtime, so that each folder sees only the globals that it will have. */
const PROJECTS = ['.', 'shared', 'main', 'preload', 'renderer', 'testing', 'cli', 'scripts', 'examples', 'bench'];

await runScript(async () => {
  let failed = false;
  for (const project of PROJECTS) {
    const config = join(project, 'tsconfig.json');
    if ((await runTool('tsc', ['--project', config])) === 0) continue;
    console.error(`Type errors in ${config}.\n`);
    failed = true;
  }
  return failed ? 1 : 0;
});
