/** What a cell sorts by. Integers that a number would round are bigints, which `<` compares with numbers exactly. */
export type Value = number | bigint;

/** A cell's value, or undefined if it has none. */
export type Reader = (cell: string) => Value | undefined;

export type DecimalMark = '.' | ',';

const PLACEHOLDER = /^(?:n\/?a|n\.a\.|nan|null|none|nil|unknown|missing|tbd|\\n|#[\w/]+[!?]?|[-–—?.*]*)$/i;
const UNIT = /[A-Z]{0,2}\p{Sc}|%|\b(?:USD|EUR|GBP|CHF|JPY|kr|zł)(?![a-z])/u;
const ACCOUNTING_MINUS = /^(?:\((.*)\)|(.*)-)$/;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const MAX_NUMBER_LENGTH = 100;

/** The share of a column's values that may be something else, such as a "Total" or a typing error. */
const TOLERANCE = 0.02;
/** A column with this many values may have one word, however short it is. A cell like `2a` hints at codes. */
const FEWEST_VALUES = 4;

/** Reads numbers with either decimal mark, such as `-1,234.5`, `(12)`, `3e-4`, `45%` or `1.234,50 €`. */
export const NUMBER_READERS: Record<DecimalMark, Reader> = { '.': numberReader('.', ','), ',': numberReader(',', '.') };

function narrow(cell: string): string {
  return cell.replace(FULL_WIDTH, (char) => char.normalize('NFKC'));
}

function numberReader(mark: DecimalMark, group: DecimalMark): Reader {
  const plain = new RegExp(`^-?\\d{1,15}(?:[${mark}]\\d+)?$`);
  const separator = `[${group}'’\\s]`;
  // Groups of two are Indian: 12,34,567.
  const whole = `[1-9]\\d{0,2}(?:${separator}\\d{3})+|[1-9]\\d?(?:,\\d\\d)+${separator}\\d{3}|\\d+|(?=[${mark}]\\d)`;
  const written = new RegExp(`^([-−+]?)\\s?(${whole})(?:[${mark}](\\d*))?(e[-+]?\\d+)?$`, 'i');
  return (cell) => {
    if (cell.length > MAX_NUMBER_LENGTH) return undefined;
    if (plain.test(cell)) return Number(mark === '.' ? cell : cell.replace(',', '.'));
    const bare = narrow(cell).replace(UNIT, '').trim();
    const match = written.exec(bare.replace(ACCOUNTING_MINUS, '-$1$2').trim());
    if (!match) return undefined;
    const [, sign, digits = '', fraction = '', exponent = ''] = match;
    const integer = (sign === '-' || sign === '−' ? '-' : '') + digits.replace(/\D/g, '');
    return integer.length > 15 && !fraction && !exponent
      ? BigInt(integer)
      : Number(`${integer}.${fraction}${exponent}`);
  };
}

/** Whether a reader understands a column, apart from blanks and placeholders such as `N/A`. */
export function fits(read: Reader, cells: readonly string[]): boolean {
  return countMisses(read, cells) < Infinity;
}

/** The decimal mark of a column of numbers, or undefined for any other. `usual` settles a column of `1,234`s. */
export function decimalMarkOf(cells: readonly string[], usual: DecimalMark): DecimalMark | undefined {
  const other = usual === '.' ? ',' : '.';
  const mark = countMisses(NUMBER_READERS[other], cells) < countMisses(NUMBER_READERS[usual], cells) ? other : usual;
  const numbers = cells.filter((cell) => NUMBER_READERS[mark](cell) !== undefined);
  // Dollars and euros have no common order.
  const units = new Set(numbers.flatMap((cell) => UNIT.exec(narrow(cell)) ?? []));
  return units.size <= 1 && fits(NUMBER_READERS[mark], cells) ? mark : undefined;
}

/** How many cells of a column of numbers can be read only with this decimal mark. */
export function evidenceFor(mark: DecimalMark, cells: readonly string[]): number {
  if (!cells.some((cell) => narrow(cell).includes(mark)) || !fits(NUMBER_READERS[mark], cells)) return 0;
  const [read, other] = [NUMBER_READERS[mark], NUMBER_READERS[mark === '.' ? ',' : '.']];
  return cells.filter((cell) => other(cell) === undefined && read(cell) !== undefined).length;
}

/** How many values a reader fails on, or Infinity if they are too many. */
function countMisses(read: Reader, cells: readonly string[]): number {
  const unread = cells.filter((cell) => read(cell) === undefined);
  const hits = cells.length - unread.length;
  const misses = unread.filter((cell) => !PLACEHOLDER.test(cell.trim()));
  const isOneWord = hits >= FEWEST_VALUES && misses.length === 1 && !/\p{N}/u.test(misses.join());
  return hits > 0 && (isOneWord || misses.length <= hits * TOLERANCE) ? misses.length : Infinity;
}
