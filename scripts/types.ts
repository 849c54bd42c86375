import { join } from 'node:path';
import { checkSamples } from './manual/check-samples.ts';
import { ROOT } from './root.ts';
import { runScript, runTool } from './run.ts';

/** One per runtime, so that each folder sees only the globals that it will have. */
const PROJECTS = [
  'shared',
  'main',
  'preload',
  'renderer',
  'testing',
  'cli',
  'scripts',
  'examples',
  'template',
  'bench',
];

await runScript(async () => {
  let failed = false;
  for (const project of PROJECTS) {
    const config = join(project, 'tsconfig.json');
    if ((await runTool('tsc', ['--project', config])) === 0) continue;
    console.error(`Type errors in ${config}.\n`);
    failed = true;
  }
  const errors = checkSamples(ROOT);
  if (errors.length > 0)
    console.error(`${errors.join('\n')}\nType errors in the manual's samples. See "The manual" in CONTRIBUTING.md.\n`);
  return failed || errors.length > 0 ? 1 : 0;
});
