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

async function check(project: string): Promise<boolean> {
  const config = join(project, 'tsconfig.json');
  // The projects run side by side, and further checkers in each would repeat one another's work.
  const passes = (await runTool('tsc', ['--project', config, '--checkers', '1'])) === 0;
  if (!passes) console.error(`Type errors in ${config}.\n`);
  return passes;
}

await runScript(async () => {
  // Each child has a listener that ends it with this process.
  process.setMaxListeners(2 * PROJECTS.length);
  const failed = (await Promise.all(PROJECTS.map(check))).includes(false);
  const errors = checkSamples(ROOT);
  if (errors.length > 0)
    console.error(`${errors.join('\n')}\nType errors in the manual's samples. See "The manual" in CONTRIBUTING.md.\n`);
  return failed || errors.length > 0 ? 1 : 0;
});
