import type { Column } from './setup.ts';

interface Field extends Column {
  value(this: void, random: number, row: number): string;
}

const SEED = 0x2545f491;
const SYLLABLES = 'al bre cor da el fin gra hu il jo ka li mon no or pe ri sa tu vel wen yo zi tha'.split(' ');
const STATUSES = ['Open', 'Held', 'Sent', 'Paid', 'Lost'];

/**
 * The widths are those that Workbench picks. Nearly every value is distinct, so that a cache of measured or drawn text
 * helps no more than it would on real data.
 */
export const COLUMNS: readonly Field[] = [
  { title: 'Order ID', width: 104, align: 'left', value: (_, row) => `R${digits(row + 1, 7)}` },
  { title: 'Customer', width: 119, align: 'left', value: (random) => `${word(random, 2)} ${word(random >>> 10, 2)}` },
  { title: 'Origin', width: 97, align: 'left', value: (random) => word(random, 3) },
  { title: 'Product', width: 104, align: 'left', value: (random) => `${word(random, 2)} ${random >>> 25}` },
  {
    title: 'Item code',
    width: 111,
    align: 'left',
    value: (random) => `X${(random >>> 12).toString(16).toUpperCase()}`,
  },
  { title: 'Ordered', width: 119, align: 'left', value: (random) => new Date(random * 400).toISOString().slice(0, 10) },
  { title: 'Time', width: 89, align: 'left', value: (random) => new Date(random * 1000).toISOString().slice(11, 19) },
  { title: 'Status', width: 89, align: 'left', value: (random) => pick(STATUSES, random) },
  { title: 'Quantity', width: 104, align: 'right', value: (random) => String(random % 100_000) },
  { title: 'Unit price', width: 118, align: 'right', value: (random) => ((random % 200_000) / 100).toFixed(2) },
  { title: 'Weight', width: 89, align: 'right', value: (random) => ((random % 500_000) / 1000).toFixed(3) },
  { title: 'Subtotal', width: 104, align: 'right', value: (random) => ((random % 9_000_000) / 100).toFixed(2) },
];

/** A row depends only on its index, so files of every size begin alike. */
export function cellsOf(row: number): string[] {
  return COLUMNS.map(({ value }, column) => value(hash(row * COLUMNS.length + column), row));
}

/** MurmurHash3's finaliser. */
function hash(index: number): number {
  let bits = index ^ SEED;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function pick(choices: readonly string[], random: number): string {
  return choices[Math.floor(random) % choices.length] ?? '';
}

function word(random: number, syllables: number): string {
  let text = '';
  for (let place = 0; place < syllables; place++) text += pick(SYLLABLES, random / SYLLABLES.length ** place);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function digits(value: number, length: number): string {
  return String(value).padStart(length, '0');
}
