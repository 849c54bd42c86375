import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { OUT, PEERS_APP, WORKBENCH_APP } from '../harness/folders.ts';
import type { Page } from '../harness/page.ts';
import { COLUMNS } from './content.ts';
import { type Column, COMMON_ROWS, GRID_AREA, type GridSetup } from './setup.ts';

export interface Contender {
  /** For a peer and the floor, also the name of its page in `peers/`. */
  readonly name: string;
  /** As the docs call it. */
  readonly title: string;
  readonly kind: 'floor' | 'peer' | 'workbench' | 'table';
  readonly rows: number;
  /** Selects the element that scrolls. */
  readonly scroller: string;
  /** Selects the element that takes the grid's area, if that is another. */
  readonly frame?: string;
  /** Selects something that exists once the rows have loaded. */
  readonly loaded: string;
}

export const TABLE_APP: string = join(OUT, 'table');

const ARIA_GRID = { rows: COMMON_ROWS, scroller: '[role=grid]', loaded: '[role=gridcell]' };

export const WORKBENCH: Contender = { ...ARIA_GRID, name: 'workbench', title: 'Workbench', kind: 'workbench' };

export const OTHER_SIZES: readonly Contender[] = [
  { ...WORKBENCH, name: 'workbench-1k', title: 'Workbench, 1,000 rows', rows: 1000 },
  { ...WORKBENCH, name: 'workbench-1m', title: 'Workbench, 1,000,000 rows', rows: 1_000_000 },
];

export const TABLE: Contender = { ...ARIA_GRID, name: 'table', title: 'Casement', kind: 'table' };

export const PEERS: readonly Contender[] = [
  { ...ARIA_GRID, name: 'tanstack', title: 'React with TanStack Virtual', kind: 'peer' },
  { ...ARIA_GRID, name: 'glide', title: 'Glide Data Grid', kind: 'peer', scroller: '.dvn-scroller' },
  {
    ...ARIA_GRID,
    name: 'ag-grid',
    title: 'AG Grid Community',
    kind: 'peer',
    scroller: '.ag-grid-viewport',
    frame: '.ag-root-wrapper',
  },
];

export const FLOOR: Contender = {
  name: 'floor',
  title: 'Floor: moving pre-drawn tiles',
  kind: 'floor',
  rows: COMMON_ROWS,
  scroller: '.scroller',
  loaded: '.scroller.shown',
};

export const REDRAW_FLOOR: Contender = { ...FLOOR, name: 'redraw-floor', title: 'Floor: a bare canvas' };

/** Electron's arguments for a contender that shows the CSV file at `path`. */
export function argumentsOf({ name, kind }: Contender, path: string, distance: number): string[] {
  if (kind === 'workbench') return [WORKBENCH_APP, path];
  if (kind === 'table') return [TABLE_APP];
  const url = pathToFileURL(join(PEERS_APP, `${name}.html`));
  const setup: GridSetup = { columns: COLUMNS, distance, file: pathToFileURL(path).href };
  url.searchParams.set('setup', JSON.stringify(setup));
  return [PEERS_APP, `--page=${url.href}`];
}

/** Waits for a contender's rows, and checks that its grid has the same area as the others. */
export async function waitForGrid(page: Page, { scroller, frame = scroller, loaded }: Contender): Promise<void> {
  await page.waitFor(loaded);
  const area = await page.evaluate(
    `document.querySelector('${frame}').getBoundingClientRect().toJSON()`,
    z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  );
  const [actual, expected] = [JSON.stringify(area), JSON.stringify(GRID_AREA)];
  if (actual !== expected) throw new Error(`The grid's area is ${actual}, not ${expected}.`);
}

export function scrollOffset(page: Page, { scroller }: Contender): Promise<number> {
  return page.evaluate(`document.querySelector('${scroller}').scrollTop`, z.number());
}

/** Workbench sizes its columns from the file, so another size of file can give slightly different widths. */
export async function columnsOf(page: Page, { kind, rows }: Contender): Promise<readonly Column[]> {
  if (kind !== 'workbench') return COLUMNS;
  const widths = await page.evaluate(
    `Object.fromEntries([...document.querySelectorAll('[role=columnheader]')].map((cell) => [cell.textContent, cell.offsetWidth]))`,
    z.record(z.string(), z.number()),
  );
  return COLUMNS.map(({ title, align, width: common }) => {
    const width = widths[title];
    if (width === undefined) throw new Error(`There is no column "${title}".`);
    if (rows === COMMON_ROWS && width !== common)
      throw new Error(`"${title}" is ${width} px wide, and ${common} for the peers. Update grid/content.ts.`);
    return { title, align, width };
  });
}
