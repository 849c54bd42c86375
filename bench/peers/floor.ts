import { CELL_FONT, CELL_PADDING, GRID_AREA, ROW_HEIGHT } from '../grid/setup.ts';
import { openGridPage } from './grid-page.ts';

// Every tile is drawn before scrolling starts and no script runs after that, so all that this page costs is the
// presenting of a moving layer.

const TILE_ROWS = 16;
const TILE_HEIGHT = TILE_ROWS * ROW_HEIGHT;

const { columns, rows, distance, container } = await openGridPage();
const { width } = GRID_AREA;

function tile(index: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * devicePixelRatio,
    height: TILE_HEIGHT * devicePixelRatio,
  });
  canvas.style.cssText = `display:block;width:${width}px`;
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The page could not get a 2D canvas.');
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, TILE_HEIGHT);
  context.font = CELL_FONT;
  for (const [line, cells] of rows.slice(index * TILE_ROWS, (index + 1) * TILE_ROWS).entries()) {
    const bottom = (line + 1) * ROW_HEIGHT;
    context.fillStyle = '#eeeff2';
    context.fillRect(0, bottom - 1, width, 1);
    context.fillStyle = '#1b1c21';
    let left = 0;
    for (const [place, column] of columns.entries()) {
      context.textAlign = column.align;
      const x = column.align === 'left' ? left + CELL_PADDING : left + column.width - CELL_PADDING;
      context.fillText(cells[place] ?? '', x, bottom - 11, column.width - 2 * CELL_PADDING);
      left += column.width;
    }
  }
  return canvas;
}

const head = Object.assign(document.createElement('div'), { className: 'head' });
for (const column of columns) {
  const cell = Object.assign(document.createElement('div'), { className: 'cell', textContent: column.title });
  cell.style.cssText = `width:${column.width}px;text-align:${column.align}`;
  head.append(cell);
}

const length = Math.ceil((distance + GRID_AREA.height) / TILE_HEIGHT);
const scroller = Object.assign(document.createElement('div'), { className: 'scroller' });
scroller.style.scrollbarWidth = 'none';
scroller.append(head, ...Array.from({ length }, (_, index) => tile(index)));
container.append(scroller);

// Each tile is shown once in advance, because a grid that reuses a few tiles does not pay for a tile's first showing.
for (let top = distance; top > -TILE_HEIGHT; top -= TILE_HEIGHT) {
  scroller.scrollTop = top;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}
scroller.classList.add('shown');
