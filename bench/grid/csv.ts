import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { OUT } from '../harness/folders.ts';
import { cellsOf, COLUMNS } from './content.ts';

const ROWS_PER_WRITE = 10_000;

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
    await file.writeFile(`${COLUMNS.map(({ title }) => title).join(',')}\n`);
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
