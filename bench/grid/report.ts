import type { Accessibility } from '../harness/benchmark.ts';
import { type Cpu, PROCESS_KINDS } from '../harness/cpu.ts';
import { median, spread } from '../harness/statistics.ts';
import { markdownTable } from '../harness/text-table.ts';
import type { Contender } from './contenders.ts';

export interface Sample {
  readonly contender: Contender;
  readonly accessibility: Accessibility;
  readonly cpu: Cpu;
  /** How many frames that CPU time is for. */
  readonly frames: number;
  /** Of the page's main thread. */
  readonly perSecond: number;
}

/** The medians of each contender's samples as Markdown, and how Casement stands to the best peer. */
export function report(contenders: readonly Contender[], samples: readonly Sample[]): string {
  const modes = [...new Set(samples.map(({ accessibility }) => accessibility))];
  const of = (contender: Contender, mode: Accessibility): Sample[] =>
    samples.filter((sample) => sample.contender === contender && sample.accessibility === mode);
  const perFrame = (contender: Contender, mode: Accessibility, kind: keyof Cpu = 'total'): number[] =>
    of(contender, mode).map(({ cpu, frames }) => cpu[kind] / frames);

  const table = markdownTable([
    ['Contender', ...modes.flatMap((mode) => [`Accessibility ${mode}`, 'Frames a second'])],
    ...contenders.map((contender) => [
      contender.title,
      ...modes.flatMap((mode) => [
        `${median(perFrame(contender, mode)).toFixed(1)} (${spread(perFrame(contender, mode), 1)})`,
        median(of(contender, mode).map(({ perSecond }) => perSecond)).toFixed(0),
      ]),
    ]),
  ]);

  const notes = modes.flatMap((mode) => {
    const least = (wanted: Contender['kind']): number =>
      Math.min(...contenders.filter(({ kind }) => kind === wanted).map((each) => median(perFrame(each, mode))));
    const [peer, floor] = [least('peer'), least('floor')];
    const own = contenders.find(({ kind }) => kind === 'workbench' || kind === 'table');
    if (!own) return [];
    const total = median(perFrame(own, mode));
    const ratio = (base: number): string => `${((peer - base) / (total - base)).toFixed(2)}×`;
    const parts = PROCESS_KINDS.map((kind) => `${kind} ${median(perFrame(own, mode, kind)).toFixed(1)}`);
    return [
      `Accessibility ${mode}: ${own.title}'s ms by process are ${parts.join(', ')}.`,
      ...(Number.isFinite(peer) ? [`The best peer takes ${ratio(0)} its CPU.`] : []),
      ...(Number.isFinite(peer) && total > floor ? [`Less the floor, ${ratio(floor)}.`] : []),
    ].join(' ');
  });
  return [table, '', ...notes, ''].join('\n');
}
