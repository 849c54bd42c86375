import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import * as z from 'zod';
import type { Page } from '../harness/page.ts';
import { cellsOf } from './content.ts';
import { CELL_FONT, CELL_PADDING, type Column, GRID_AREA, HEADER_HEIGHT, recordOf, ROW_HEIGHT } from './setup.ts';

/** Side bearings and hinting move the ends of a text by this many pixels. */
const TOLERANCE = 4;
/** How far a pixel's green must be from the background's to be text, and not a rule or a hover tint. */
const INK_CONTRAST = 64;
/** Scrollbars may cover this much of the right and bottom edges. */
const SCROLLBAR = 16;

interface Cell {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly column: Column;
}

/** What a grid should be showing. */
export interface Shown {
  readonly columns: readonly Column[];
  readonly offset: number;
  /** Of the data. */
  readonly version: number;
}

/**
 * Saves a screenshot, and fails unless it shows the rows that it should. Every cell's ink must begin and end
 * where its text would, which a blank, a placeholder, another row, another font or another column width does not do.
 */
export async function checkRows(page: Page, shown: Shown, path: string): Promise<void> {
  const screenshot = await page.screenshot();
  await writeFile(path, screenshot);
  const image = PNG.sync.read(screenshot);
  const cells = visibleCells(shown);
  const widths = await page.evaluate(
    `{
      const ruler = document.body.appendChild(document.createElement('span'));
      const widthOf = (text, figures) => {
        ruler.style.cssText = 'position: fixed; white-space: pre; font: ${CELL_FONT}; font-variant-numeric: ' + figures;
        ruler.textContent = text;
        return ruler.getBoundingClientRect().width;
      };
      const widths = ${JSON.stringify(cells.map(({ text }) => text))}.map((text) => [widthOf(text, 'normal'), widthOf(text, 'tabular-nums')]);
      ruler.remove();
      widths;
    }`,
    z.array(z.array(z.number())),
  );
  // Workbench gives the digits of a number one width, which a canvas peer has no setting for.
  const wrong = cells.filter((cell, index) => !widths[index]?.some((width) => showsText(image, cell, width)));
  if (wrong[0])
    throw new Error(`${wrong.length} of ${cells.length} cells are wrong in ${path}, such as "${wrong[0].text}".`);
}

function visibleCells({ columns, offset, version }: Shown): Cell[] {
  const cells: Cell[] = [];
  const end = Math.floor((offset + GRID_AREA.height - HEADER_HEIGHT - SCROLLBAR) / ROW_HEIGHT);
  for (let row = Math.ceil(offset / ROW_HEIGHT); row < end; row++) {
    const texts = cellsOf(recordOf(row, version));
    const y = GRID_AREA.y + HEADER_HEIGHT + row * ROW_HEIGHT - offset;
    let x = GRID_AREA.x;
    for (const [index, column] of columns.entries()) {
      if (x + column.width <= GRID_AREA.width - SCROLLBAR) cells.push({ text: texts[index] ?? '', x, y, column });
      x += column.width;
    }
  }
  return cells;
}

function showsText(image: PNG, cell: Cell, textWidth: number): boolean {
  const ink = inkOf(image, cell);
  if (!ink) return false;
  const { width, align } = cell.column;
  // Each grid shortens a text that does not fit in its own way.
  if (textWidth > width - 2 * CELL_PADDING) return true;
  const start = align === 'left' ? CELL_PADDING : width - CELL_PADDING - textWidth;
  return Math.abs(ink.start - start) <= TOLERANCE && Math.abs(ink.end - (start + textWidth)) <= TOLERANCE;
}

function inkOf({ data, width }: PNG, { x, y, column }: Cell): { start: number; end: number } | undefined {
  const scale = width / GRID_AREA.width;
  const green = (across: number, down: number): number => data[((y + down) * width + x + across) * scale * 4 + 1] ?? 0;
  const background = green(3, 3);
  let ink: { start: number; end: number } | undefined;
  for (let across = 3; across < column.width - 3; across += 1 / scale)
    for (let down = 3; down < ROW_HEIGHT - 3; down += 1 / scale)
      if (Math.abs(green(across, down) - background) > INK_CONTRAST)
        ink = { start: ink?.start ?? across, end: across + 1 / scale };
  return ink;
}
