import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, runTool } from './run.ts';
import { installSystemPackages, TEST_PACKAGES } from './system-packages.ts';
import { type Counts, countStage, playwrightCounts, vitestCounts } from './test-counts.ts';

interface Stage {
  readonly name: string;
  /** Resolves to the exit code. A test runner writes its JSON report to the given file. */
  run(report: string): Promise<number>;
  readonly count?: (report: unknown) => Counts;
}

const STAGES: readonly Stage[] = [
  // First, because headless tests draw with the system's fonts.
  { name: 'System packages', run: () => installSystemPackages(TEST_PACKAGES).then(() => 0) },
  { name: 'Format', run: () => runTool('oxfmt', ['--check']) },
  { name: 'Lint', run: () => runTool('oxlint', []) },
  { name: 'Types', run: () => runTool('tsx', ['scripts/types.ts']) },
  {
    name: 'Unit tests',
    run: (report) => runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`]),
    count: vitestCounts,
  },
  {
    name: 'End-to-end tests',
    run: (report) =>
      runTool('tsx', ['scripts/e2e.ts', '--reporter=list,json'], {
        env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
      }),
    count: playwrightCounts,
  },
];

async function runStage(stage: Stage): Promise<Counts> {
  console.log(`\n── ${stage.name}`);
  const folder = mkdtempSync(join(tmpdir(), 'casement-report-'));
  const report = join(folder, 'report.json');
  try {
    const exitCode = await stage.run(report);
    if (!stage.count) return countStage(exitCode);
    if (!existsSync(report)) throw new Error(`${stage.name} ended without a report.`);
    return countStage(exitCode, stage.count(JSON.parse(readFileSync(report, 'utf8'))));
  } catch (error) {
    console.error(messageOf(error));
    return { passed: 0, failed: 1 };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const results: (Counts & { name: string; seconds: number })[] = [];
for (const stage of STAGES) {
  const start = performance.now();
  const counts = await runStage(stage);
  results.push({ name: stage.name, ...counts, seconds: (performance.now() - start) / 1000 });
}

const total = (key: keyof Counts | 'seconds'): number => results.reduce((sum, result) => sum + result[key], 0);
console.log();
for (const { name, failed, seconds } of [
  ...results,
  { name: 'All', failed: total('failed'), seconds: total('seconds') },
])
  console.log(`${failed > 0 ? 'FAILED' : 'ok    '} ${name.padEnd(18)}${seconds.toFixed(0).padStart(4)} s`);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
