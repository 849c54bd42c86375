import { CELL_FONT, CELL_PADDING, type Column, GRID_AREA, ROW_HEIGHT } from '../grid/setup.ts';

/** Draws rows from the top of a canvas, with no more calls than they need. */
export function drawRows(
  context: CanvasRenderingContext2D,
  columns: readonly Column[],
  rows: readonly (readonly string[] | undefined)[],
): void {
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, GRID_AREA.width, rows.length * ROW_HEIGHT);
  context.fillStyle = '#eeeff2';
  for (let line = 1; line <= rows.length; line++) context.fillRect(0, line * ROW_HEIGHT - 1, GRID_AREA.width, 1);
  context.fillStyle = '#1b1c21';
  context.font = CELL_FONT;
  let left = 0;
  for (const [place, { align, width }] of columns.entries()) {
    context.textAlign = align;
    const x = align === 'left' ? left + CELL_PADDING : left + width - CELL_PADDING;
    for (const [line, cells] of rows.entries())
      context.fillText(cells?.[place] ?? '', x, (line + 1) * ROW_HEIGHT - 11, width - 2 * CELL_PADDING);
    left += width;
  }
}

export function headOf(columns: readonly Column[]): HTMLElement {
  const head = Object.assign(document.createElement('div'), { className: 'head' });
  for (const column of columns) {
    const cell = Object.assign(document.createElement('div'), { className: 'cell', textContent: column.title });
    cell.style.cssText = `width:${column.width}px;text-align:${column.align}`;
    head.append(cell);
  }
  return head;
}
