import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import { PEERS_APP, WORKBENCH_APP } from '../harness/folders.ts';
import type { Page } from '../harness/page.ts';
import { FIELDS } from './content.ts';
import { type Column, GRID_AREA, type GridSetup } from './setup.ts';

export interface Contender {
  /** For all but Workbench, also the name of its page in `peers/`. */
  readonly name: string;
  readonly kind: 'floor' | 'peer' | 'workbench';
  readonly rows: number;
  /** Selects the element that scrolls. */
  readonly scroller: string;
  /** Selects something that exists once the rows have loaded. */
  readonly loaded: string;
}

export const COMMON_ROWS = 100_000;

const ARIA_GRID = { scroller: '[role=grid]', loaded: '[role=gridcell]' };

export const WORKBENCH: Contender = { name: 'workbench', kind: 'workbench', rows: COMMON_ROWS, ...ARIA_GRID };

export const CONTENDERS: readonly Contender[] = [
  { name: 'floor', kind: 'floor', rows: COMMON_ROWS, scroller: '.scroller', loaded: '.scroller.shown' },
  { name: 'glide', kind: 'peer', rows: COMMON_ROWS, scroller: '.dvn-scroller', loaded: '[role=gridcell]' },
  { name: 'tanstack', kind: 'peer', rows: COMMON_ROWS, ...ARIA_GRID },
  WORKBENCH,
  { name: 'workbench-1k', kind: 'workbench', rows: 1000, ...ARIA_GRID },
  { name: 'workbench-1m', kind: 'workbench', rows: 1_000_000, ...ARIA_GRID },
];

/** Electron's arguments for a contender that shows the CSV file at `path`. */
export function argumentsOf({ name, kind }: Contender, path: string, setup: Omit<GridSetup, 'file'>): string[] {
  if (kind === 'workbench') return [WORKBENCH_APP, path];
  const url = pathToFileURL(join(PEERS_APP, `${name}.html`));
  url.searchParams.set('setup', JSON.stringify({ ...setup, file: pathToFileURL(path).href } satisfies GridSetup));
  return [PEERS_APP, `--page=${url.href}`];
}

/** Waits for a contender's rows, and checks that its grid has the same area as the others. */
export async function waitForGrid(page: Page, { scroller, loaded }: Contender): Promise<void> {
  await page.waitFor(loaded);
  const area = await page.evaluate(
    `document.querySelector('${scroller}').getBoundingClientRect().toJSON()`,
    z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  );
  const [actual, expected] = [JSON.stringify(area), JSON.stringify(GRID_AREA)];
  if (actual !== expected) throw new Error(`The grid's area is ${actual}, not ${expected}.`);
}

export function scrollOffset(page: Page, { scroller }: Contender): Promise<number> {
  return page.evaluate(`document.querySelector('${scroller}').scrollTop`, z.number());
}

/** The columns at the widths that Workbench picked. */
export async function readColumns(workbench: Page): Promise<Column[]> {
  const widths = await workbench.evaluate(
    `Object.fromEntries([...document.querySelectorAll('[role=columnheader]')].map((cell) => [cell.textContent, cell.offsetWidth]))`,
    z.record(z.string(), z.number()),
  );
  return FIELDS.map(({ title, align }) => {
    const width = widths[title];
    if (width === undefined) throw new Error(`There is no column "${title}".`);
    return { title, align, width };
  });
}
