// A date here is `YYYY-MM-DD`, which sorts as text. All arithmetic is in UTC, where no day is skipped or repeated.

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;

/** A day of the week. */
export type Weekday = (typeof WEEKDAYS)[number];

export const FIRST_DATE = '0001-01-01';
export const LAST_DATE = '9999-12-31';

export function utcOf(date: string): Date {
  return new Date(`${date}T00:00:00Z`);
}

/** It stops at the first and the last date that four digits can write. */
function fromUtc(utc: Date): string {
  const year = utc.getUTCFullYear();
  return year < 1 ? FIRST_DATE : year > 9999 ? LAST_DATE : utc.toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  const utc = utcOf(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(utc.getTime()) && fromUtc(utc) === text;
}

/** Nothing, if there is no such day. */
export function dateOf(year: number, month: number, day: number): string | undefined {
  const text = [year, month, day].map((part, index) => String(part).padStart(index === 0 ? 4 : 2, '0')).join('-');
  return isDate(text) ? text : undefined;
}

/** The date on the user's own wall at a moment. */
export function localDate(now: number): string {
  return fromUtc(new Date(now - new Date(now).getTimezoneOffset() * 60_000));
}

export function addDays(date: string, days: number): string {
  const utc = utcOf(date);
  utc.setUTCDate(utc.getUTCDate() + days);
  return fromUtc(utc);
}

/** The same day of another month, or that month's last. */
export function addMonths(date: string, months: number): string {
  const utc = utcOf(date);
  const day = utc.getUTCDate();
  utc.setUTCMonth(utc.getUTCMonth() + months + 1, 0);
  utc.setUTCDate(Math.min(day, utc.getUTCDate()));
  return fromUtc(utc);
}

export function clampDate(date: string, min: string, max: string): string {
  return date < min ? min : date > max ? max : date;
}

/** How many days of its week come before a date. */
export function placeInWeek(date: string, firstDay: Weekday): number {
  return (utcOf(date).getUTCDay() - WEEKDAYS.indexOf(firstDay) + 7) % 7;
}

/** Node 20 has a property for this, and later engines a method. */
interface WithWeekInfo extends Intl.Locale {
  readonly weekInfo?: { readonly firstDay: number };
}

export function firstDayIn(language: string): Weekday {
  const locale: Partial<WithWeekInfo> & { getWeekInfo?(): WithWeekInfo['weekInfo'] } = new Intl.Locale(language);
  return WEEKDAYS[((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7] ?? 'monday';
}
