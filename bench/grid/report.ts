import { type Cpu, PROCESS_KINDS } from '../harness/cpu.ts';
import type { Frames } from '../harness/frames.ts';
import { median, spread } from '../harness/statistics.ts';
import { textTable } from '../harness/text-table.ts';
import type { Contender } from './contenders.ts';

/** Below this share of its frames, a contender did less work than the others. */
const ENOUGH_FRAMES = 0.95;

export interface Sample {
  readonly contender: Contender;
  readonly cpu: Cpu;
  readonly frames: Frames;
}

/** The medians of each contender's samples, in which `expectedFrames` should have been drawn. */
export function report(contenders: readonly Contender[], samples: readonly Sample[], expectedFrames: number): string {
  const results = contenders.map((contender) => {
    const own = samples.filter((sample) => sample.contender === contender);
    const perFrame = (kind: keyof Cpu): number[] =>
      own.map(({ cpu, frames }) => cpu[kind] / Math.min(frames.drawn, expectedFrames));
    const share = (kind: keyof Frames): number =>
      Math.min(1, median(own.map(({ frames }) => frames[kind])) / expectedFrames);
    const shares = [share('drawn'), share('main')];
    const dropped = shares.some((value) => value < ENOUGH_FRAMES);
    return { ...contender, perFrame, total: median(perFrame('total')), shares, dropped };
  });
  const best = Math.min(...results.filter(({ kind }) => kind === 'peer').map(({ total }) => total));
  const floor = results.find(({ kind }) => kind === 'floor')?.total ?? Infinity;
  const ratio = (total: number, base: number): string =>
    Number.isFinite(best) && best > base ? `${((total - base) / (best - base)).toFixed(2)}×` : '-';

  const table = textTable([
    ['', 'rows', 'ms/frame', 'range', 'vs peer', 'less floor', ...PROCESS_KINDS, 'drawn', 'main'],
    ...results.map(({ name, kind, rows, perFrame, total, shares, dropped }) => [
      name,
      kind === 'floor' ? '-' : rows.toLocaleString('en'),
      total.toFixed(2),
      spread(perFrame('total')),
      ratio(total, 0),
      kind === 'floor' ? '-' : ratio(total, floor),
      ...PROCESS_KINDS.map((process) => median(perFrame(process)).toFixed(2)),
      ...shares.map((value) => `${Math.round(value * 100)}%`),
      dropped ? '!' : '',
    ]),
  ]);
  const warning = '\n! Dropped frames, so the figure is not comparable. Is the machine busy?';
  return results.some(({ dropped }) => dropped) ? table + warning : table;
}
