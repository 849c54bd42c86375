import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { OUT } from '../harness/folders.ts';
import type { Column } from './setup.ts';

interface Field extends Omit<Column, 'width'> {
  value(this: void, random: number, row: number): string;
}

const SEED = 0x2545f491;
const ROWS_PER_WRITE = 10_000;
const SYLLABLES = 'al bre cor da el fin gra hu il jo ka li mon no or pe ri sa tu vel wen yo zi tha'.split(' ');
const STATUSES = ['Open', 'Held', 'Sent', 'Paid', 'Lost'];

/** Nearly every value is distinct, so that a cache of measured or drawn text helps no more than it would on real data. */
export const FIELDS: readonly Field[] = [
  { title: 'Order ID', align: 'left', value: (_, row) => `R${digits(row + 1, 7)}` },
  { title: 'Customer', align: 'left', value: (random) => `${word(random, 2)} ${word(random >>> 10, 2)}` },
  { title: 'Origin', align: 'left', value: (random) => word(random, 3) },
  { title: 'Product', align: 'left', value: (random) => `${word(random, 2)} ${random >>> 25}` },
  { title: 'Item code', align: 'left', value: (random) => `X${(random >>> 12).toString(16).toUpperCase()}` },
  { title: 'Ordered', align: 'left', value: (random) => new Date(random * 400).toISOString().slice(0, 10) },
  { title: 'Time', align: 'left', value: (random) => new Date(random * 1000).toISOString().slice(11, 19) },
  { title: 'Status', align: 'left', value: (random) => pick(STATUSES, random) },
  { title: 'Quantity', align: 'right', value: (random) => String(random % 100_000) },
  { title: 'Unit price', align: 'right', value: (random) => ((random % 200_000) / 100).toFixed(2) },
  { title: 'Weight', align: 'right', value: (random) => ((random % 500_000) / 1000).toFixed(3) },
  { title: 'Subtotal', align: 'right', value: (random) => ((random % 9_000_000) / 100).toFixed(2) },
];

/** A row depends only on its index, so files of every size begin alike. */
export function cellsOf(row: number): string[] {
  return FIELDS.map(({ value }, column) => value(hash(row * FIELDS.length + column), row));
}

/** Gives the path of a CSV file with so many rows, and writes each size once. */
export function csvFiles(): (rows: number) => Promise<string> {
  const paths = new Map<number, Promise<string>>();
  return (rows) => {
    const path = paths.get(rows) ?? writeCsv(rows);
    paths.set(rows, path);
    return path;
  };
}

/** No value needs quotes. A million rows take just under 100 MB. */
async function writeCsv(rows: number): Promise<string> {
  await mkdir(OUT, { recursive: true });
  const path = join(OUT, `orders-${rows}.csv`);
  const file = await open(path, 'w');
  try {
    await file.writeFile(`${FIELDS.map(({ title }) => title).join(',')}\n`);
    for (let start = 0; start < rows; start += ROWS_PER_WRITE) {
      const length = Math.min(ROWS_PER_WRITE, rows - start);
      await file.writeFile(Array.from({ length }, (_, index) => `${cellsOf(start + index).join(',')}\n`).join(''));
    }
    // Otherwise the disk would be written to in the middle of a measurement.
    await file.sync();
  } finally {
    await file.close();
  }
  return path;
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
