/** Lines up rows of cells: the first column on the left, and the rest on the right. */
export function textTable(rows: readonly (readonly string[])[]): string {
  const pad = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
