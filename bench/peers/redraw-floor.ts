import { CHANGE_EVENT, GRID_AREA, HEADER_HEIGHT, recordOf, ROW_HEIGHT } from '../grid/setup.ts';
import { drawRows, headOf } from './bare-grid.ts';
import { openGridPage } from './grid-page.ts';
import { opaqueCanvas } from './opaque-canvas.ts';

// The least that a canvas pays for a new page: one call for each cell in view, and nothing for a screen reader.

const { columns, rows, container } = await openGridPage();
const height = GRID_AREA.height - HEADER_HEIGHT;
const context = opaqueCanvas(GRID_AREA.width, height);
Object.assign(context.canvas.style, { position: 'sticky', top: `${HEADER_HEIGHT}px` });
const content = document.createElement('div');
content.style.height = `${HEADER_HEIGHT + rows.length * ROW_HEIGHT}px`;
content.append(headOf(columns), context.canvas);
const scroller = Object.assign(document.createElement('div'), { className: 'scroller shown' });
scroller.style.scrollbarWidth = 'none';
scroller.append(content);
container.append(scroller);

let version = 0;

/** The workload scrolls by whole rows. */
function draw(): void {
  const first = Math.round(scroller.scrollTop / ROW_HEIGHT);
  const length = Math.ceil(height / ROW_HEIGHT);
  drawRows(
    context,
    columns,
    Array.from({ length }, (_, line) => rows[recordOf(first + line, version)]),
  );
}

scroller.addEventListener('scroll', draw);
addEventListener(CHANGE_EVENT, () => {
  version++;
  draw();
});
draw();
