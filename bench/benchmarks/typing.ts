import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { join, relative } from 'node:path';
import { checkAccessibility } from '../harness/accessibility.ts';
import { type Accessibility, type Benchmark, type Electron, inTurn, type Options } from '../harness/benchmark.ts';
import { type Cpu, measureCpu } from '../harness/cpu.ts';
import { SCREENSHOTS } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import { checkScreen, checkText } from '../typing/check.ts';
import { type Contender, CONTENDERS, prepare } from '../typing/contenders.ts';
import { prose } from '../typing/content.ts';
import { report, type Samples } from '../typing/report.ts';
import { timeToText } from '../typing/time-to-text.ts';
import { clickMiddle, type } from '../typing/typist.ts';

/** 96 words a minute. */
const MS_PER_KEY = 125;
/** More than a row, so that the line being typed wraps. */
const KEYS = prose(120, { seed: 2, isOneLine: true });
const WARM_UP_KEYS = prose(120, { seed: 3, isOneLine: true });
const WARM_UP_MS_PER_KEY = 25;
const OPENINGS_PER_ROUND = 3;

/** CPU per key in the middle of a document, and the time to open it. */
export const typing: Benchmark = { name: 'typing', contenders: CONTENDERS.map(({ name }) => name), run };

async function run(electron: Electron, { rounds, only, accessibility: modes }: Options): Promise<void> {
  await mkdir(SCREENSHOTS, { recursive: true });
  console.log(`typing: ${KEYS.length} keys, one every ${MS_PER_KEY} ms, CPU over all processes, median of ${rounds}`);
  console.log(`Electron ${electron.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
  const contenders = CONTENDERS.filter(({ name }) => only?.includes(name) ?? true);
  const results = new Map(
    modes.map((mode) => [mode, contenders.map((contender): Samples => ({ contender, cpu: [], openings: [] }))]),
  );
  for (let round = 0; round < rounds; round++) {
    console.error(`Round ${round + 1} of ${rounds}…`);
    for (const [accessibility, samples] of results) {
      for (const { contender, cpu, openings } of inTurn(samples, round)) {
        cpu.push(await measure(electron, contender, accessibility));
        if (contender.kind === 'floor') continue;
        for (let each = 0; each < OPENINGS_PER_ROUND; each++)
          openings.push(await timeToText(electron, contender, accessibility));
      }
    }
  }
  for (const [accessibility, samples] of results)
    console.log(`\nAccessibility ${accessibility}\n${report(samples, KEYS.length)}`);
  console.log(`\nScreenshots are in ${relative(process.cwd(), SCREENSHOTS)}.`);
}

async function measure(electron: Electron, contender: Contender, accessibility: Accessibility): Promise<Cpu> {
  const { name, kind } = contender;
  const prepared = await prepare(contender);
  return withApp(electron, { name, args: prepared.args, accessibility }, async (page) => {
    await (kind === 'floor' ? page.waitFor('.pixel') : clickMiddle(page));
    // Otherwise the garbage from loading is collected at some point in the measurement.
    await page.send('HeapProfiler.collectGarbage');
    const warmUp = (): Promise<void> => type(page, WARM_UP_KEYS, WARM_UP_MS_PER_KEY);
    // The floor changes nothing that a screen reader would be told of.
    await (kind === 'floor' ? warmUp() : checkAccessibility(page, accessibility, warmUp));
    const before = await page.screenshot();
    const cpu = await measureCpu(page.devTools, () => type(page, KEYS, MS_PER_KEY));
    const after = await page.screenshot();
    await writeFile(join(SCREENSHOTS, `typing-${name}-${accessibility}.png`), after);
    const typed = WARM_UP_KEYS + KEYS;
    checkScreen(contender, [before, after], KEYS.length, typed.length);
    await checkText(page, contender, prepared, typed);
    return cpu;
  });
}
