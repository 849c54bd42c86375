import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileService } from '../../main/services/files.ts';
import { Grants } from '../../main/services/grants.ts';
import {
  column,
  defineProgram,
  keyed,
  readFile,
  readStream,
  row,
  text,
  type View,
  writeStream,
} from '../../renderer/index.ts';
import type { TaskScope } from '../../renderer/runtime/service-task.ts';
import { FILE_SERVICES } from '../../renderer/services/files.ts';
import { unwrap } from '../../shared/errors.ts';
import type { FileGrant } from '../../shared/files.ts';
import { Channel } from '../../shared/host/channel.ts';
import { HostServiceBridge } from '../../shared/host/host-service-bridge.ts';
import { linkedPorts } from '../../shared/protocol.ts';
import { openHeadless } from '../../testing/index.ts';
import type { HeadlessBenchmark, Options } from '../harness/benchmark.ts';
import { cpuTime } from '../harness/cpu-time.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import { WINDOW } from '../workloads/setup.ts';

/** Work on an input of some size, which gives its CPU time. */
interface Case {
  readonly size: number;
  readonly unit: string;
  cost(this: void, size: number): Promise<number>;
}

type FileWork = (scope: TaskScope, file: FileGrant, size: number) => Promise<unknown>;

const MEGABYTE = new Uint8Array(1e6).fill(97);
const REPLACING = { overwrite: true };
const { files } = FILE_SERVICES;

const stream: FileWork = (scope, file, size) =>
  writeStream(scope, file, Array<Uint8Array>(size).fill(MEGABYTE), REPLACING);

/** Through the real bridge and file service, on a file that has the size already. */
function onFile(size: number, work: FileWork): Case {
  const cost = async (megabytes: number): Promise<number> => {
    const folder = await mkdtemp(join(tmpdir(), 'casement-bench-'));
    const [grants, bridge, [near, far]] = [new Grants(), new HostServiceBridge(), linkedPorts()];
    bridge.provide(fileService(grants, console.error));
    bridge.connect(far, 1, { id: 'bench', title: 'Bench', services: ['files', 'fileWrites'] });
    const page = new Channel(near, {});
    const scope: TaskScope = {
      signal: new AbortController().signal,
      run: async ({ method, input }) => unwrap(await page.call(method, input)) as never,
    };
    try {
      const file = grants.issue(join(folder, 'file'));
      await stream(scope, file, megabytes);
      return await cpuTime(() => work(scope, file, megabytes));
    } finally {
      await rm(folder, { recursive: true });
    }
  };
  return { size, unit: 'MB', cost };
}

/** Builds, lays out and draws a view with a label at each level. */
function nested(size: number, wrap: (children: View[]) => View): Case {
  const cost = async (levels: number): Promise<number> => {
    let view: View = text({}, 'Leaf');
    for (let level = 0; level < levels; level++) view = wrap([text({}, 'A b'), view]);
    const program = defineProgram({
      init: () => [0],
      update: (count, _: 'next') => [count + 1],
      commands: () => [{ id: 'next', shortcut: 'F2', message: 'next' as const }],
      view: (count) => column({ grow: 1 }, [keyed(String(count), view)]),
    });
    const ui = await openHeadless(program, WINDOW);
    const total = await cpuTime(async () => {
      for (let step = 0; step < 10; step++) await ui.keys('F2');
    });
    await ui.app.close();
    if (ui.app.log.length > 0) throw new Error(ui.app.log.join('\n'));
    return total / 10;
  };
  return { size, unit: 'levels', cost };
}

const CASES: Readonly<Record<string, Case>> = {
  readText: onFile(1, ({ run }, file) => run(files.readText(file))),
  write: onFile(1, ({ run }, file, size) => run(files.write(file, 'a'.repeat(size * 1e6), REPLACING))),
  readFile: onFile(20, (scope, file) => readFile(scope, file, { maxBytes: Infinity })),
  readStream: onFile(20, async (scope, file) => {
    for await (const _ of await readStream(scope, file));
  }),
  writeStream: onFile(20, stream),
  sized: nested(24, (children) => row({ grow: 1, padding: 1 }, children)),
  columns: nested(24, (children) => column({ padding: 1 }, children)),
};

/** What the whole of a file or of a deep view costs at ten times the size, without Electron. */
export const growth: HeadlessBenchmark = { name: 'growth', contenders: Object.keys(CASES), runHeadless };

async function runHeadless({ rounds, only }: Options): Promise<void> {
  const lines: string[][] = [];
  for (const [name, { size, unit, cost }] of Object.entries(CASES).filter(([one]) => only?.includes(one) ?? true)) {
    const [small, large] = [new Array<number>(), new Array<number>()];
    // This only warms up.
    await cost(size * 10);
    for (let round = 0; round < rounds; round++) {
      small.push(await cost(size));
      large.push(await cost(size * 10));
    }
    const cells = [small, large].map((costs) => `${median(costs).toFixed(1)} (${spread(costs)})`);
    lines.push([`${name}, ${size} ${unit}`, ...cells, `${(median(large) / median(small)).toFixed(1)}×`]);
  }
  console.log(`growth: ms of CPU time, median of ${rounds}, headless in Node ${process.versions.node}`);
  console.log(textTable([['', 'that much', 'ten times as much', 'growth'], ...lines]));
}
