/** Stands between the cells of a packed row. No cell contains it. */
export const SEPARATOR = '\0';

const BLOCK_ROWS = 1024;

interface Block {
  readonly text: string;
  /** Where each row starts in `text`, and where one more would. */
  readonly starts: Uint32Array;
}

/** Rows of cells, packed into a few long strings. A string for each cell would take several times the memory. */
export class Table {
  rowCount = 0;
  columnCount = 0;
  readonly #blocks: Block[] = [];
  #unpacked: string[] = [];

  add(cells: readonly string[]): void {
    this.columnCount = Math.max(this.columnCount, cells.length);
    this.rowCount++;
    if (this.#unpacked.push(cells.join(SEPARATOR)) === BLOCK_ROWS) this.#pack();
  }

  /** Makes the last rows readable. No row may be added afterwards. */
  finish(): void {
    this.#pack();
  }

  /** A row's cells as one string, with SEPARATOR between them. */
  packedRow(row: number): string {
    const block = this.#blocks[Math.floor(row / BLOCK_ROWS)];
    const index = row % BLOCK_ROWS;
    return block?.text.slice(block.starts[index], (block.starts[index + 1] ?? 0) - 1) ?? '';
  }

  /** One cell for each column. */
  cells(row: number): string[] {
    const cells = this.packedRow(row).split(SEPARATOR);
    while (cells.length < this.columnCount) cells.push('');
    return cells;
  }

  cell(row: number, column: number): string {
    const text = this.packedRow(row);
    let start = 0;
    for (let skipped = 0; skipped < column; skipped++) {
      start = text.indexOf(SEPARATOR, start) + 1;
      if (start === 0) return '';
    }
    const end = text.indexOf(SEPARATOR, start);
    return text.slice(start, end === -1 ? text.length : end);
  }

  #pack(): void {
    const starts = new Uint32Array(this.#unpacked.length + 1);
    let offset = 0;
    for (const [index, text] of this.#unpacked.entries()) starts[index + 1] = offset += text.length + 1;
    // Joining two or more strings copies them. A lone slice would keep the whole file's text alive.
    this.#blocks.push({ text: [...this.#unpacked, ''].join(SEPARATOR), starts });
    this.#unpacked = [];
  }
}
