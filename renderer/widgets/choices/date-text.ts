import { withAsciiDigits } from './digits.ts';
import { dateOf, isDate, utcOf } from './plain-date.ts';

const STYLES = {
  typed: { year: 'numeric', month: '2-digit', day: '2-digit' },
  full: { dateStyle: 'full' },
  month: { year: 'numeric', month: 'long' },
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
  narrowWeekday: { weekday: 'narrow' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

type Field = 'year' | 'month' | 'day';

/** A year of two digits is the one that is at most this far ahead. */
const YEARS_AHEAD = 20;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Always Gregorian, as the values are, also where the language's own calendar is another. */
function formatOf(language: string, style: keyof typeof STYLES): Intl.DateTimeFormat {
  const key = `${language} ${style}`;
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(language, { ...STYLES[style], timeZone: 'UTC', calendar: 'gregory' });
  formats.set(key, format);
  return format;
}

export function nameDate(date: string, language: string, style: Exclude<keyof typeof STYLES, 'typed'>): string {
  return formatOf(language, style).format(utcOf(date));
}

function isField(type: string): type is Field {
  return type === 'year' || type === 'month' || type === 'day';
}

function partsIn(language: string): Intl.DateTimeFormatPart[] {
  return formatOf(language, 'typed').formatToParts(0);
}

/** Three texts in the language's order, with its separators. */
export function datePattern(fields: Readonly<Record<Field, string>>, language: string): string {
  return partsIn(language)
    .map(({ type, value }) => (isField(type) ? fields[type] : type === 'literal' ? value : ''))
    .join('')
    .trim();
}

/** A date as it is typed. The year has four digits, so that the year 24 is not read back as 2024. */
export function formatDate(date: string, language: string): string {
  const local = date.replaceAll(/\d/g, (digit) => Number(digit).toLocaleString(language));
  const [year = '', month = '', day = ''] = local.split('-');
  return datePattern({ year, month, day }, language);
}

/** The date that a text means: three numbers in the language's order with any separators or none, or `YYYY-MM-DD`. */
export function parseDate(text: string, language: string, today: string): string | undefined {
  const plain = withAsciiDigits(text, language).trim();
  const parts = partsIn(language);
  const order = parts.map(({ type }) => type).filter(isField);
  // Kyrgyz writes its own dates in the same shape, with the day before the month.
  const isIso = /^\d{4}-\d\d-\d\d$/.test(plain) && order[0] !== 'year';
  if (isIso) return isDate(plain) ? plain : undefined;
  // Some languages write a word after a number, such as for "year". Any other word would be ignored, so it is refused.
  const isOwnWord = (word: string): boolean =>
    parts.some(({ type, value }) => type === 'literal' && value.includes(word));
  if (!(plain.match(/\p{L}+/gu) ?? []).every(isOwnWord)) return undefined;

  const packed = new RegExp(`^${order.map((field) => (field === 'year' ? '(\\d{4})' : '(\\d\\d)')).join('')}$`);
  const numbers = packed.exec(plain)?.slice(1) ?? plain.match(/\d+/g) ?? [];
  const [year = '', month, day] = (['year', 'month', 'day'] as const).map((field) => numbers[order.indexOf(field)]);
  if (numbers.length !== 3 || (year.length !== 2 && year.length !== 4)) return undefined;
  const latest = Number(today.slice(0, 4)) + YEARS_AHEAD;
  const fullYear = year.length === 4 ? Number(year) : latest - ((latest - Number(year)) % 100);
  return dateOf(fullYear, Number(month), Number(day));
}
