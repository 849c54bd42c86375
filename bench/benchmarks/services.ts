import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod';
import { buildApp } from '../../cli/build-app.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { BENCH, OUT } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import type { Page } from '../harness/page.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { CASES } from '../services/cases.ts';
import { FOLDERS, STREAMED, textOf, WHOLE } from '../services/content.ts';

const APP = join(OUT, 'services');
const WAIT_FOR_KEYRING = ['wait', '--session', '--timeout=30', 'org.freedesktop.secrets'];

/** What each service that needs no person costs a program, on a small input and a large one. */
export const services: Benchmark = { name: 'services', contenders: Object.keys(CASES), run };

async function run(electron: Electron, options: Options): Promise<void> {
  const manifest = { name: 'services', productName: 'Services', version: '0.0.0' };
  await buildApp({ root: join(BENCH, 'services'), outDir: APP, manifest });
  const folder = mkdtempSync(join(tmpdir(), 'casement-bench-'));
  const keyring = process.platform === 'linux' ? startKeyring(electron.env) : undefined;
  try {
    fill(folder);
    if (keyring) await promisify(execFile)('gdbus', WAIT_FOR_KEYRING, { env: electron.env });
    const launch = { name: 'services', args: [APP, `--folder=${folder}`], accessibility: 'off' } as const;
    const rows = await withApp(electron, launch, (page) => measure(page, options));
    console.log(`services: ms from a program's call until it has the result, Electron ${electron.version}`);
    console.log(textTable([['', 'input', 'first', 'later', 'range'], ...rows]));
  } finally {
    keyring?.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** On the benchmark's own desktop. One that started on demand would ask a person for a password. */
function startKeyring(env: NodeJS.ProcessEnv): ChildProcess {
  const args = ['--foreground', '--unlock', '--components=secrets'];
  const daemon = spawn('gnome-keyring-daemon', args, { env, stdio: ['pipe', 'ignore', 'ignore'] });
  daemon.stdin.end('password');
  return daemon;
}

function fill(folder: string): void {
  for (const size of new Set([...WHOLE, ...STREAMED])) writeFileSync(join(folder, `text-${size}`), textOf(size));
  for (const size of FOLDERS) {
    mkdirSync(join(folder, `folder-${size}`));
    for (let index = 0; index < size; index++) writeFileSync(join(folder, `folder-${size}`, `Photo ${index}.jpg`), '');
  }
}

async function measure(page: Page, { rounds, only }: Options): Promise<string[][]> {
  await page.waitFor('body[data-ready]');
  const rows: string[][] = [];
  for (const [name, { sizes = [0], unit }] of Object.entries(CASES)) {
    if (only && !only.includes(name)) continue;
    console.error(`${name}…`);
    for (const size of sizes) {
      const call = `measure('${name}', ${size}, ${1 + 2 * rounds})`;
      const [first = NaN, ...later] = await page.evaluate(call, z.array(z.number()));
      const input = unit ? `${size.toLocaleString('en')} ${unit}` : '';
      rows.push([name, input, first.toFixed(1), median(later).toFixed(1), spread(later, 1)]);
    }
  }
  return rows;
}
