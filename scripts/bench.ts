import { automation } from '../bench/benchmarks/automation.ts';
import { bridge } from '../bench/benchmarks/bridge.ts';
import { cli } from '../bench/benchmarks/cli.ts';
import { form } from '../bench/benchmarks/form.ts';
import { growth } from '../bench/benchmarks/growth.ts';
import { idle } from '../bench/benchmarks/idle.ts';
import { redraw } from '../bench/benchmarks/redraw.ts';
import { rows } from '../bench/benchmarks/rows.ts';
import { scale } from '../bench/benchmarks/scale.ts';
import { reload } from '../bench/benchmarks/reload.ts';
import { scroll } from '../bench/benchmarks/scroll.ts';
import { services } from '../bench/benchmarks/services.ts';
import { shapes } from '../bench/benchmarks/shapes.ts';
import { typing } from '../bench/benchmarks/typing.ts';
import { widgets } from '../bench/benchmarks/widgets.ts';
import { memory, open, start } from '../bench/benchmarks/windows.ts';
import type { AnyBenchmark } from '../bench/harness/benchmark.ts';
import { prepareApps } from '../bench/harness/build.ts';
import { parseOptions, usage } from '../bench/harness/options.ts';
import { withDesktop } from './desktop.ts';
import { obtainElectron, sandboxArguments } from './electron.ts';
import { runScript } from './run.ts';
import { installSystemPackages, TEST_PACKAGES } from './system-packages.ts';

const BENCHMARKS: readonly AnyBenchmark[] = [
  scroll,
  redraw,
  idle,
  rows,
  shapes,
  form,
  typing,
  start,
  open,
  memory,
  bridge,
  automation,
  widgets,
  services,
  cli,
  reload,
  scale,
  growth,
];

await runScript(async () => {
  const request = parseOptions(process.argv.slice(2), BENCHMARKS);
  if (request === 'help') {
    console.log(usage(BENCHMARKS));
    return 0;
  }
  for (const benchmark of request.benchmarks)
    if ('runHeadless' in benchmark) await benchmark.runHeadless(request.options);
  const inElectron = request.benchmarks.filter((benchmark) => 'run' in benchmark);
  if (inElectron.length === 0) return 0;
  await installSystemPackages(TEST_PACKAGES);
  const { executable, dist, version } = await obtainElectron();
  await prepareApps();
  await withDesktop(async (env) => {
    const electron = { executable, dist, version, switches: sandboxArguments(), env };
    for (const benchmark of inElectron) await benchmark.run(electron, request.options);
  }, request.options.scale);
  return 0;
});
