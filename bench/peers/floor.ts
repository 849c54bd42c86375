import { GRID_AREA, ROW_HEIGHT } from '../grid/setup.ts';
import { drawRows, headOf } from './bare-grid.ts';
import { openGridPage } from './grid-page.ts';
import { opaqueCanvas } from './opaque-canvas.ts';

// Every tile is drawn before scrolling starts and no script runs after that, so all that this page costs is the
// presenting of a moving layer.

const TILE_ROWS = 16;
const TILE_HEIGHT = TILE_ROWS * ROW_HEIGHT;

const { columns, rows, distance, container } = await openGridPage();

function tile(index: number): HTMLCanvasElement {
  const context = opaqueCanvas(GRID_AREA.width, TILE_HEIGHT);
  drawRows(context, columns, rows.slice(index * TILE_ROWS, (index + 1) * TILE_ROWS));
  return context.canvas;
}

const length = Math.ceil((distance + GRID_AREA.height) / TILE_HEIGHT);
const scroller = Object.assign(document.createElement('div'), { className: 'scroller' });
scroller.style.scrollbarWidth = 'none';
scroller.append(headOf(columns), ...Array.from({ length }, (_, index) => tile(index)));
container.append(scroller);

// Each tile is shown once in advance, because a grid that reuses a few tiles does not pay for a tile's first showing.
for (let top = distance; top > -TILE_HEIGHT; top -= TILE_HEIGHT) {
  scroller.scrollTop = top;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}
scroller.classList.add('shown');
