import { fits, type Reader } from './values.ts';

/** What comes first in a column's dates such as `3/4/2024`. With `none`, it has no such dates. */
export type DateOrder = 'none' | 'day' | 'month';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const [YEAR, MONTH, DAY] = ['(?<year>\\d{4})', '(?<month>\\d\\d?)', '(?<day>\\d\\d?)'];
const NAME = '(?<name>[a-z]{3,9})\\.?';
const ANY_YEAR = '(?<year>\\d{4}|\\d\\d)';
const CLOCK =
  '(?<hour>\\d\\d?):(?<minute>[0-5]\\d)(?::(?<second>[0-5]\\d)(?:[.,](?<fraction>\\d+))?)?(?:\\s?(?<half>[ap])m)?';
const ZONE = ' ?(?:Z|(?<sign>[+-])(?<zoneHour>[01]\\d|2[0-3])(?::?(?<zoneMinute>[0-5]\\d))?)';
const TIME = `(?:(?:T|,? )${CLOCK}(?:${ZONE})?)?`;
const form = (date: string): RegExp => new RegExp(`^${date}${TIME}$`, 'i');

/** These can be read in only one way. */
const CLEAR = [
  `${YEAR}[-/.]${MONTH}[-/.]${DAY}`,
  `${DAY}\\. ?${MONTH}\\. ?${YEAR}`,
  `${DAY}[ -]${NAME}[ -]${ANY_YEAR}`,
  `${NAME} ${DAY},? ${YEAR}`,
].map(form);

/** With dashes, a short year more often comes first. */
const inOrder = (first: string, second: string): RegExp[] =>
  [`${first}/${second}/${ANY_YEAR}`, `${first}-${second}-${YEAR}`].map(form);

/** A year of two digits below this is in the 2000s. */
const FIRST_SHORT_YEAR = 50;
const YEAR_MAY_LEAD = /^(\d\d)[-/ ](?:0?[1-9]|1[0-2]|[a-z]+\.?)[-/ ]([0-2]\d|3[01])\b/i;
const DAY_SECONDS = 86_400;

/** Read a date, with or without a time, as milliseconds. One without a zone counts as UTC. */
export const DATE_READERS: Record<DateOrder, Reader> = {
  none: dateReader(CLEAR),
  day: dateReader([...inOrder(DAY, MONTH), ...CLEAR]),
  month: dateReader([...inOrder(MONTH, DAY), ...CLEAR]),
};

/** The order of a column of dates. Undefined for any other column, and for one that does not show whether days or months lead. */
export function dateOrderOf(cells: readonly string[]): DateOrder | undefined {
  if (leadsWithShortYear(cells)) return undefined;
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

/** Whether a cell starts as a date whose day is past the 12th. It runs on whole columns, where the readers would be slow. */
export function showsOrder(cell: string): boolean {
  const [, first, second] = /^\s*(\d\d?)[-/](\d\d?)[-/]\d\d/.exec(cell) ?? [];
  return Number(first) > 12 || Number(second) > 12;
}

/** `24/01/15` reads either way round, but a column has more days than years. */
function leadsWithShortYear(cells: readonly string[]): boolean {
  const matches = cells.map((cell) => YEAR_MAY_LEAD.exec(cell.trim())).filter((match) => match !== null);
  const distinct = (group: number): number => new Set(matches.map((match) => match[group])).size;
  return matches.length > cells.length * 0.9 && distinct(1) < distinct(2);
}

function dateReader(forms: readonly RegExp[]): Reader {
  return (cell) => {
    const text = cell.trim();
    for (const each of forms) {
      const parts = each.exec(text)?.groups;
      if (parts) return timeOf(parts);
    }
    return undefined;
  };
}

/** Always at a midnight. A new one for each cell would cost more than the reading. */
const scratch = new Date(0);

function timeOf(parts: Partial<Record<string, string>>): number | undefined {
  const {
    year = '',
    day,
    name = '',
    hour = 0,
    minute = 0,
    second = 0,
    fraction = '',
    half,
    sign,
    zoneHour = 0,
    zoneMinute = 0,
  } = parts;
  const century = year.length > 2 ? 0 : Number(year) < FIRST_SHORT_YEAR ? 2000 : 1900;
  const month = Number(parts.month ?? MONTHS.findIndex((each) => each.startsWith(name.toLowerCase())) + 1) - 1;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const seconds = (hours * 60 + Number(minute)) * 60 + Number(second) + Number(fraction) / 10 ** fraction.length;
  const midnight = scratch.setUTCFullYear(century + Number(year), month, Number(day));
  // `Date` would take February 30 for a day in March.
  if (scratch.getUTCMonth() !== month || seconds > DAY_SECONDS) return undefined;
  const ahead = (Number(zoneHour) * 60 + Number(zoneMinute)) * (sign === '-' ? -60 : 60);
  return midnight + (seconds - ahead) * 1000;
}
