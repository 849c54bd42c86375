import { parseArgs } from 'node:util';
import type { Accessibility, AnyBenchmark, Options } from './benchmark.ts';

const DEFAULT_ROUNDS = 3;
const MODES: readonly Accessibility[] = ['on', 'off'];

export function usage(benchmarks: readonly AnyBenchmark[]): string {
  return [
    'npm run bench -- [name…] [options]',
    '',
    `  --rounds N              How often each contender is measured (default ${DEFAULT_ROUNDS})`,
    '  --only A,B              Only these contenders',
    '  --accessibility on|off  Only this mode (default both)',
    '  --scale 1|2             The display scale, for scroll, redraw and idle (default 1)',
    '',
    ...benchmarks.map(({ name, contenders }) => `${name}: ${contenders.join(', ')}`),
  ].join('\n');
}

export function parseOptions(
  args: string[],
  known: readonly AnyBenchmark[],
): 'help' | { benchmarks: AnyBenchmark[]; options: Options } {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      rounds: { type: 'string', default: String(DEFAULT_ROUNDS) },
      only: { type: 'string' },
      accessibility: { type: 'string' },
      scale: { type: 'string', default: '1' },
    },
  });
  if (values.help) return 'help';

  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number, 1 or more.');
  const accessibility = MODES.filter((mode) => mode === (values.accessibility ?? mode));
  if (accessibility.length === 0) throw new Error('--accessibility takes "on" or "off".');
  const scale = Number(values.scale);
  if (scale !== 1 && scale !== 2) throw new Error('--scale takes 1 or 2.');

  const names = known.map(({ name }) => name);
  requireKnown('benchmark', positionals, names);
  const named = known.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
  const only = values.only?.split(',');
  requireKnown('contender', only ?? [], [...new Set(named.flatMap(({ contenders }) => contenders))]);
  const benchmarks = named.filter(({ contenders }) => only?.some((name) => contenders.includes(name)) ?? true);
  return { benchmarks, options: { rounds, only, accessibility, scale } };
}

function requireKnown(noun: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no ${noun} "${unknown}". There are: ${known.join(', ')}.`);
}
