import { ok } from 'node:assert';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { extract } from 'tar';
import { ownOrigin } from '../../cli/create/origin.ts';
import { ROOT } from '../../scripts/root.ts';
import type { Benchmark, Electron, Options } from '../harness/benchmark.ts';
import { DevRun } from '../harness/dev-run.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';

/** A small app and a large one, with the scene that each starts with. */
const APPS = { counter: 'counter', gallery: 'gallery' };
/** Each line of `bench/outline` has five nodes. */
const LINES = [2, 1000];

/** One run of a command. `folder` is empty, and goes afterwards. */
interface Trial {
  readonly command: string;
  readonly env: NodeJS.ProcessEnv;
  readonly folder: string;
  time<Value>(this: void, label: string, work: () => Promise<Value>): Promise<Value>;
}

const CASES: Readonly<Record<string, (trial: Trial) => Promise<void>>> = {
  async help(trial) {
    ok((await finish(trial, '--help', ['--help'])).includes('Usage: casement'));
  },
  async create(trial) {
    await finish(trial, 'create', ['create', 'app']);
    ok(existsSync(join(trial.folder, 'app/window.ts')));
  },
  async build(trial) {
    for (const name of Object.keys(APPS)) {
      const app = copy(`examples/${name}`, trial);
      await finish(trial, `build ${name}`, ['build', app]);
      ok(existsSync(join(app, '.casement/release/window/index.html')));
    }
  },
  async dev({ command, env, folder, time }) {
    for (const [name, scene] of Object.entries(APPS)) {
      const dev = new DevRun(`examples/${name}`, mkdtempSync(join(folder, name)), command);
      await time(`dev ${name}, to the first frame`, async () => {
        dev.start(env);
        await (await dev.connect()).window(scene, { timeout: 60_000 });
      }).finally(() => dev.stop());
    }
  },
  serve: (trial) => converse(trial, 'serve', { method: 'close' }, (method, params) => ({ method, params })),
  mcp: (trial) =>
    converse(
      trial,
      'mcp',
      {
        jsonrpc: '2.0',
        method: 'initialize',
        params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'bench', version: '0' } },
      },
      (name, params) => ({ jsonrpc: '2.0', method: 'tools/call', params: { name, arguments: params } }),
    ),
  async package(trial) {
    const app = copy('examples/counter', trial);
    ok((await finish(trial, 'package --dir counter', ['package', app, '--dir'])).includes('Packaged '));
  },
};

/** What each command takes as an app has it: compiled, and unpacked from the tarball. */
export const cli: Benchmark = { name: 'cli', contenders: Object.keys(CASES), run };

async function run(electron: Electron, { rounds, only }: Options): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'casement-bench-'));
  const times = new Map<string, number[]>();
  const time: Trial['time'] = async (label, work) => {
    const start = performance.now();
    const value = await work();
    times.set(label, [...(times.get(label) ?? []), performance.now() - start]);
    return value;
  };
  try {
    const command = install(scratch);
    const env = { ...electron.env, ELECTRON_OVERRIDE_DIST_PATH: electron.dist };
    for (const [name, measure] of Object.entries(CASES)) {
      if (only && !only.includes(name)) continue;
      console.error(`${name}…`);
      for (let round = 0; round < (name === 'package' ? 1 : rounds); round++)
        await measure({ command, env, time, folder: mkdtempSync(join(scratch, name)) });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
  const rows = [...times].map(([label, each]) => [label, median(each).toFixed(0), spread(each, 0)]);
  console.log(`cli: ms, Node ${process.versions.node} and Electron ${electron.version}`);
  console.log(textTable([['', 'median', 'range'], ...rows]));
}

/** Unpacks Casement where it finds the checkout's dependencies, and gives the path of its command. */
function install(scratch: string): string {
  const origin = ownOrigin();
  ok('tarball' in origin);
  const cwd = join(scratch, 'installed/node_modules/casement');
  mkdirSync(cwd, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(scratch, 'node_modules'), 'junction');
  extract({ cwd, strip: 1, sync: true }).end(origin.tarball);
  return join(cwd, 'cli/casement.js');
}

function copy(app: string, { folder }: Trial): string {
  const to = join(folder, basename(app));
  cpSync(join(ROOT, app), to, { recursive: true, filter: (path) => basename(path) !== '.casement' });
  return to;
}

/** Runs a command to its end, and gives what it printed. */
async function finish({ command, env, folder, time }: Trial, label: string, args: string[]): Promise<string> {
  const execute = (): Promise<{ stdout: string }> =>
    promisify(execFile)(process.execPath, [command, ...args], { cwd: folder, env });
  return (await time(label, execute)).stdout;
}

/** Opens a small tree and a large one in a session, and reads each whole. */
async function converse(
  trial: Trial,
  name: string,
  greeting: object,
  requestOf: (method: string, params: object) => object,
): Promise<void> {
  const { command, env, time } = trial;
  const app = copy('bench/outline', trial);
  const child = spawn(process.execPath, [command, name, app], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  let id = 0;
  const ask = async (label: string, request: object, expected: string): Promise<void> => {
    child.stdin.write(`${JSON.stringify({ id: ++id, ...request })}\n`);
    const answer = String((await time(`${name}, ${label}`, () => answers.next())).value);
    ok(answer.includes(expected), `casement ${name} answered ${answer.slice(0, 500)}`);
  };
  try {
    await ask('to the first answer', greeting, '"result"');
    for (const lines of LINES) {
      const nodes = `${(5 * lines).toLocaleString('en')} nodes`;
      await ask(`open ${nodes}`, requestOf('open', { scene: 'home', payload: lines }), 'Line 1');
      await ask(`snapshot of ${nodes}`, requestOf('snapshot', { maxNodes: 10_000 }), `#remove.${lines}`);
      const focus = { target: `#remove.${lines}`, action: { type: 'focus' } };
      await ask(`act among ${nodes}`, requestOf('act', focus), 'focused');
    }
  } finally {
    child.stdin.end();
    await exited;
  }
}
