import { formatExact, multipleOf, roundStep } from './ticks.ts';

/** A stretch of numbers or of time, which lasts until the next one starts. */
export interface Bin {
  readonly start: number;
  /** Its name in full, and on an axis. */
  readonly label: string;
  readonly tick: string;
}

const NUMBER_BINS = 40;
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const TIME_BINS = 150;

/** Round ranges that hold all from `low` to `high`. A few whole numbers get one each. */
export function numberBins(low: number, high: number, isWhole: boolean): Bin[] {
  // Years are written with no separator.
  const name = isWhole && low >= 0 && high < 10_000 ? String : formatExact;
  if (low === high) return [{ start: low, tick: name(low), label: name(low) }];
  // A step must be large enough to tell numbers of this size apart.
  const span = Math.max(high - low, Math.abs(high) * 1e-11);
  const step = Math.max(roundStep(span, NUMBER_BINS), isWhole ? 1 : 0);
  const bins: Bin[] = [];
  for (let times = Math.floor(low / step); multipleOf(step, times) <= high || bins.length === 0; times++) {
    const [start, end] = [multipleOf(step, times), multipleOf(step, times + 1)];
    if (end <= low) continue;
    const tick = name(start);
    const upTo = isWhole ? `to ${name(end - 1)}` : `to under ${name(end)}`;
    bins.push({ start, tick, label: isWhole && step === 1 ? tick : `${tick} ${upTo}` });
  }
  return bins;
}

const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en', { timeZone: 'UTC', hourCycle: 'h23', ...options });

/** The finest of seconds, minutes, hours, days, months and years that gives a readable number of points, in UTC. */
export function timeBins(low: number, high: number, hasTimes: boolean): Bin[] {
  const unit = (hasTimes ? [SECOND, MINUTE, HOUR, DAY] : [DAY]).find((length) => (high - low) / length < TIME_BINS);
  const first = new Date(low);
  const named = (startOf: (index: number) => number, label: Intl.DateTimeFormat, tick: Intl.DateTimeFormat): Bin[] => {
    const bins: Bin[] = [];
    for (let start = startOf(0); start <= high; start = startOf(bins.length))
      bins.push({ start, label: label.format(start), tick: tick.format(start) });
    return bins;
  };
  if (unit) {
    const timeStyle = unit === DAY ? undefined : unit === SECOND ? 'medium' : 'short';
    const hour = unit === HOUR ? ({ hour: '2-digit', minute: '2-digit' } as const) : {};
    const tick = unit < HOUR ? format({ timeStyle }) : format({ month: 'short', day: 'numeric', ...hour });
    return named((index) => (Math.floor(low / unit) + index) * unit, format({ dateStyle: 'long', timeStyle }), tick);
  }
  const monthAt = (year: number, month: number): number => new Date(0).setUTCFullYear(year, month);
  const [year, years] = [first.getUTCFullYear(), new Date(high).getUTCFullYear() - first.getUTCFullYear()];
  if (years < TIME_BINS / 12) {
    const [label, tick] = [format({ month: 'long', year: 'numeric' }), format({ month: 'short', year: 'numeric' })];
    return named((index) => monthAt(year, first.getUTCMonth() + index), label, tick);
  }
  const step = Math.max(1, roundStep(years, TIME_BINS));
  const name = format({ year: 'numeric' });
  return named((index) => monthAt((Math.floor(year / step) + index) * step, 0), name, name).map((bin) =>
    step === 1 ? bin : { ...bin, label: `${step} years from ${bin.label}` },
  );
}

/** The index of the bin that holds a value. */
export function binOf(bins: readonly Bin[], value: number): number {
  let [low, high] = [0, bins.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((bins[middle]?.start ?? Infinity) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
