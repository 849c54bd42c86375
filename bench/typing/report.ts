import { type Cpu, PROCESS_KINDS } from '../harness/cpu.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import type { Contender } from './contenders.ts';
import type { Opening } from './time-to-text.ts';

export interface Samples {
  readonly contender: Contender;
  readonly cpu: Cpu[];
  readonly openings: Opening[];
}

/** The medians of each contender's samples, of `keys` keys each. */
export function report(results: readonly Samples[], keys: number): string {
  const perKey = (samples: Samples | undefined, kind: keyof Cpu = 'total'): number[] =>
    samples?.cpu.map((cpu) => cpu[kind] / keys) ?? [];
  const totalOf = (kind: Contender['kind']): number =>
    median(perKey(results.find(({ contender }) => contender.kind === kind)));
  const [peer, floor] = [totalOf('peer'), totalOf('floor')];
  const ratio = (total: number, base: number): string =>
    peer > base ? `${((total - base) / (peer - base)).toFixed(2)}×` : '-';
  const opening = (times: number[]): string =>
    times.length === 0 ? '-' : `${median(times).toFixed(0)} (${spread(times, 0)})`;
  return textTable([
    ['', 'ms/key', 'range', 'vs peer', 'less floor', ...PROCESS_KINDS, 'open from launch', 'from window'],
    ...results.map((samples) => {
      const total = median(perKey(samples));
      return [
        samples.contender.name,
        total.toFixed(2),
        spread(perKey(samples)),
        ratio(total, 0),
        ratio(total, floor),
        ...PROCESS_KINDS.map((process) => median(perKey(samples, process)).toFixed(2)),
        opening(samples.openings.map(({ fromLaunch }) => fromLaunch)),
        opening(samples.openings.map(({ fromWindow }) => fromWindow)),
      ];
    }),
  ]);
}
