/** The least of 1, 2 or 5 times a power of ten that cuts a span into no more than `count` steps. */
export function roundStep(span: number, count: number): number {
  const rough = span / Math.max(1, count);
  if (!(rough > 0)) return 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** A multiple of a step, without the error that would make 0.30000000000000004 of three tenths. */
export function multipleOf(step: number, times: number): number {
  return Number((step * times).toPrecision(15)) || 0;
}

/** Round values, about `count` steps apart in all, that take in zero and every one of `values`. */
export function ticksAround(values: readonly number[], count: number, isWhole: boolean): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const step = Math.max(roundStep(high - low, count), isWhole ? 1 : 0);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => multipleOf(step, first + index));
}

const format = (options: Intl.NumberFormatOptions): Intl.NumberFormat => new Intl.NumberFormat('en', options);
const EXACT = format({ maximumSignificantDigits: 15 });
const COMPACT = format({ notation: 'compact', maximumSignificantDigits: 4 });
const SCIENTIFIC = format({ notation: 'scientific', maximumSignificantDigits: 6 });
const CENTS = format({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const SMALL = format({ maximumSignificantDigits: 3 });

const isExtreme = (value: number): boolean => value !== 0 && (Math.abs(value) >= 1e15 || Math.abs(value) < 1e-6);

/** As on an axis: `250K`. */
export function formatTick(value: number): string {
  return (isExtreme(value) ? SCIENTIFIC : COMPACT).format(value);
}

/** With every digit that it has. */
export function formatExact(value: number): string {
  return (isExtreme(value) ? SCIENTIFIC : EXACT).format(value);
}

/** As in a read-out: `248,310.50`. */
export function formatValue(value: number | undefined): string {
  if (value === undefined) return 'No value';
  if (Number.isInteger(value) || isExtreme(value)) return formatExact(value);
  return (Math.abs(value) < 1 ? SMALL : CENTS).format(value);
}
