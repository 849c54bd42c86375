import { fits, type Reader } from './values.ts';

/** What comes first in a column's dates such as `3/4/2024`. With `none`, it has no such dates. */
export type DateOrder = 'none' | 'day' | 'month';

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)([.,]\d+)? ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const [YEAR, MONTH, DAY] = ['(?<year>\\d{4})', '(?<month>\\d\\d?)', '(?<day>\\d\\d?)'];
const NAME = '(?<name>[a-z]{3,9})\\.?';
const TIME = '(?:,? (?<hour>\\d\\d?):(?<minute>[0-5]\\d)(?::(?<second>[0-5]\\d))?(?:\\s?(?<half>[ap])m)?)?';
const form = (date: string): RegExp => new RegExp(`^${date}${TIME}$`, 'i');

/** These can be read in only one way. */
const CLEAR = [
  `${YEAR}[-/.]${MONTH}[-/.]${DAY}`,
  `${DAY}\\. ?${MONTH}\\. ?${YEAR}`,
  `${DAY}[ -]${NAME}[ -]${YEAR}`,
  `${NAME} ${DAY},? ${YEAR}`,
].map(form);

/** Read a date, with or without a time, as milliseconds. One without a zone counts as UTC. */
export const DATE_READERS: Record<DateOrder, Reader> = {
  none: dateReader(CLEAR),
  day: dateReader([form(`${DAY}[-/]${MONTH}[-/]${YEAR}`), ...CLEAR]),
  month: dateReader([form(`${MONTH}[-/]${DAY}[-/]${YEAR}`), ...CLEAR]),
};

/** The order of a column of dates. Undefined for any other column, and for one that does not show whether days or months lead. */
export function dateOrderOf(cells: readonly string[]): DateOrder | undefined {
  if (fits(DATE_READERS.none, cells)) return 'none';
  const hits = (order: DateOrder): number => cells.filter((cell) => DATE_READERS[order](cell) !== undefined).length;
  const lead = hits('day') - hits('month');
  const order = lead > 0 ? 'day' : 'month';
  return lead !== 0 && fits(DATE_READERS[order], cells) ? order : undefined;
}

/** Whether a column has dates, none of which shows whether days or months lead. */
export function hidesOrder(cells: readonly string[]): boolean {
  return fits(DATE_READERS.day, cells) && dateOrderOf(cells) === undefined;
}

/** Whether a cell starts as a date whose day is past the 12th. */
export function showsOrder(cell: string): boolean {
  const [, first, second] = /^\s*(\d\d?)[-/](\d\d?)[-/]\d{4}/.exec(cell) ?? [];
  return Number(first) > 12 || Number(second) > 12;
}

function dateReader(forms: readonly RegExp[]): Reader {
  return (cell) => {
    const text = cell.trim();
    if (!/\d{4}/.test(text)) return undefined;
    const time = readIso(text);
    if (time !== undefined) return time;
    for (const each of forms) {
      const parts = each.exec(text)?.groups;
      if (parts) return timeOf(parts);
    }
    return undefined;
  };
}

function timeOf(parts: Partial<Record<string, string>>): number | undefined {
  const { year, day, name = '', hour = 0, minute = 0, second = 0, half } = parts;
  const month = Number(parts.month ?? MONTHS.findIndex((each) => each.startsWith(name.toLowerCase())) + 1) - 1;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const date = new Date(0);
  const midnight = date.setUTCFullYear(Number(year), month, Number(day));
  // `Date` would take February 30 for a day in March.
  if (date.getUTCMonth() !== month || hours > 24) return undefined;
  return midnight + ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000;
}

function readIso(text: string): number | undefined {
  const match = ISO.exec(text);
  if (!match) return undefined;
  const [, date = '', time = '00:00', fraction = '', zone = 'Z'] = match;
  // `Date` would take February 30 for a day in March.
  const day = Number(date.slice(-2));
  if (day > 28 && new Date(date).getUTCDate() !== day) return undefined;
  const whole = Date.parse(`${date}T${time}${zone.length === 3 ? `${zone}:00` : zone}`);
  return Number.isNaN(whole) ? undefined : whole + Number(`0.${fraction.slice(1)}`) * 1000;
}
