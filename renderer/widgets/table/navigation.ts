import { clamp } from '../../../shared/geometry.ts';
import type { KeyInput } from '../../../shared/input.ts';
import { type Cell, HEADER_ROW } from './grid.ts';

/** Where a key moves the cursor in a grid whose last cell is `last`, or `undefined` if it is not a key that moves. */
export function moveCursor({ row, column }: Cell, input: KeyInput, last: Cell, pageRows: number): Cell | undefined {
  const toEdge = input.ctrl || input.meta;
  const firstRow = Math.min(0, last.row);
  const moves: Readonly<Record<string, Cell>> = {
    ArrowUp: { row: toEdge ? Math.min(row, firstRow) : row - 1, column },
    ArrowDown: { row: toEdge ? last.row : row + 1, column },
    ArrowLeft: { row, column: toEdge ? 0 : column - 1 },
    ArrowRight: { row, column: toEdge ? last.column : column + 1 },
    PageUp: { row: Math.max(Math.min(row, firstRow), row - pageRows), column },
    PageDown: { row: row + pageRows, column },
    Home: { row: toEdge ? firstRow : row, column: 0 },
    End: toEdge ? last : { row, column: last.column },
  };
  const target = input.alt ? undefined : moves[input.key];
  return target && { row: clamp(target.row, HEADER_ROW, last.row), column: clamp(target.column, 0, last.column) };
}
