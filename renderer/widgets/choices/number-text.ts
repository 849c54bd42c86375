import { changeBetween } from '../../shadow/text-change.ts';
import { withAsciiDigits } from './digits.ts';

export interface NumberStyle {
  /** A fixed number of decimals, to which the value is rounded. By default it has as many as it needs. */
  readonly decimals?: number;
  /** `false` leaves out the separators of thousands, as for a year or a port. */
  readonly grouping?: boolean;
}

const MAX_DECIMALS = 20;
/** A double holds this many decimal digits exactly. Any after them are dust. */
const PRECISION = 15;

const formats = new Map<string, Intl.NumberFormat>();

function formatOf(language: string, { decimals, grouping = true }: NumberStyle): Intl.NumberFormat {
  const key = `${language} ${decimals} ${grouping}`;
  const digits = { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? MAX_DECIMALS };
  const format = formats.get(key) ?? new Intl.NumberFormat(language, { ...digits, useGrouping: grouping });
  formats.set(key, format);
  return format;
}

/** Adding zero turns a negative zero into a plain one. */
function withoutDust(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toPrecision(PRECISION))) + 0;
}

export function formatNumber(value: number, language: string, style: NumberStyle = {}): string {
  return formatOf(language, style).format(withoutDust(value));
}

/** Rounds as a person would, for whom 1.005 is halfway. */
export function roundTo(value: number, decimals: number | undefined): number {
  return decimals === undefined ? value : Number(formatNumber(value, 'en', { decimals, grouping: false })) + 0;
}

/** Separators of thousands count only in their proper places, so that `1,5` in English is refused and not read as 15. */
const NUMBER = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:_\d{2,3})*_\d{3}|(?=\.\d))(?:\.\d*)?$/;

/** The number that a text means in a language, if any. With `isLenient`, separators of thousands may be anywhere. */
export function parseNumber(text: string, language: string, isLenient = false): number | undefined {
  const plain = plainText(text, language);
  const bare = plain.replaceAll('_', '');
  return NUMBER.test(isLenient ? bare : plain) ? Number(bare) + 0 : undefined;
}

/** Whether an edit adds, removes or replaces one character, and adds no separator of thousands. */
export function keepsSeparators(before: string, after: string, language: string): boolean {
  const { from, to, text } = changeBetween(before, after, 0);
  return to - from <= 1 && text.length <= 1 && !plainText(`0${text}0`, language).includes('_');
}

/** In ASCII, with `.` for the decimal mark and `_` for a separator of thousands. */
function plainText(text: string, language: string): string {
  const parts = formatOf(language, {}).formatToParts(1_234_567.5);
  const symbol = (type: string): string | undefined =>
    parts.find((part) => part.type === type)?.value.normalize('NFKC');
  const [group, decimal] = [symbol('group'), symbol('decimal')];
  return withAsciiDigits(text, language)
    .trim()
    .replaceAll(/\D/gu, (character) => {
      if (character === decimal) return '.';
      if (character === group || /[\s'’]/.test(character)) return '_';
      return character === '−' ? '-' : character === '_' ? '?' : character;
    });
}

function decimalsOf(value: number): number {
  return formatNumber(value, 'en').split('.')[1]?.length ?? 0;
}

/** Goes a number of steps along the multiples of `step` from `base`. From between two, the first goes to the next one. */
export function stepFrom(value: number, steps: number, step: number, base: number): number {
  const decimals = Math.max(decimalsOf(step), decimalsOf(base));
  const at = (index: number): number => roundTo(base + index * step, decimals);
  const nearest = Math.round((value - base) / step);
  const isPast = Math.sign(at(nearest) - withoutDust(value)) === Math.sign(steps);
  return at(nearest + steps - (isPast ? Math.sign(steps) : 0));
}
