import { parseArgs } from 'node:util';
import { buildForDevelopment } from './examples.ts';
import { runHeadless } from './monkey/headless.ts';
import { sharesOf } from './monkey/plan.ts';
import { runPlaywright } from './playwright.ts';
import { messageOf, runScript } from './run.ts';

function wholeNumber(name: string, text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new Error(`--${name} takes a whole number, not "${text}".`);
  return Number(text);
}

await runScript(async () => {
  const string = { type: 'string' } as const;
  const { values } = parseArgs({ options: { headless: string, electron: string, seed: string, only: string } });
  const isFull = values.headless === undefined && values.electron === undefined;
  const headless = wholeNumber('headless', values.headless ?? (isFull ? '100000' : '0'));
  const electron = wholeNumber('electron', values.electron ?? (isFull ? '5000' : '0'));
  const seed = wholeNumber('seed', values.seed ?? '1');
  const { only } = values;

  let faults = 0;
  for (const [example, steps] of headless > 0 ? sharesOf(headless, only) : []) {
    const before = faults;
    await runHeadless(example, { steps, seed, only }, (error) => {
      faults++;
      console.error(`${messageOf(error)}\n`);
    });
    console.log(`${example}: ${steps} steps headless, ${faults - before} faults`);
  }
  if (electron === 0) return Math.min(faults, 1);

  for (const [example] of sharesOf(electron, only)) await buildForDevelopment(example);
  const run = JSON.stringify({ steps: electron, seed, only });
  const exitCode = await runPlaywright(['monkey.spec', '--project=electron'], { CASEMENT_MONKEY: run });
  return exitCode || Math.min(faults, 1);
});
