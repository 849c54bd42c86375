/** The columns' names. */
export const COLUMNS: readonly string[] = Array.from({ length: 26 }, (_, index) => String.fromCodePoint(65 + index));

/** Rows are numbered from 0. */
export const ROW_COUNT = 100;

/** A column's name and a row's number, as in `B7`. */
export type Address = string;

/** The column's name and the row's number. */
export function partsOf(address: Address): readonly [column: string, row: number] {
  return [address.charAt(0), Number(address.slice(1))];
}

/** Every cell of the rectangle that has these corners. */
export function addressesBetween(corner: Address, other: Address): Address[] {
  const [[a, y1], [b, y2]] = [partsOf(corner), partsOf(other)];
  const columns = COLUMNS.filter((column) => (column >= a && column <= b) || (column >= b && column <= a));
  const rows = Array.from({ length: Math.abs(y2 - y1) + 1 }, (_, offset) => Math.min(y1, y2) + offset);
  return rows.flatMap((row) => columns.map((column) => `${column}${row}`));
}
