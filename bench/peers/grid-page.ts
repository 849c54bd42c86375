import { CELL_FONT, type GridSetup } from '../grid/setup.ts';
import { buildFrame } from './frame.ts';

export interface GridPage extends GridSetup {
  /** All in memory, which is the cheapest source that a grid can have. */
  readonly rows: readonly (readonly string[])[];
  /** The sum of the columns' widths. */
  readonly width: number;
  /** The area between the toolbar and the status bar. */
  readonly container: HTMLElement;
}

/** Loads the font and the rows, and builds a frame of the same size as Workbench's. */
export async function openGridPage(): Promise<GridPage> {
  // The harness checks this type where it writes the URL.
  const setup = JSON.parse(new URLSearchParams(location.search).get('setup') ?? '') as GridSetup;
  const [response] = await Promise.all([fetch(setup.file), document.fonts.load(CELL_FONT)]);
  const lines = (await response.text()).trimEnd().split('\n');
  const rows = lines.slice(1).map((line) => line.split(','));
  const container = buildFrame(`${rows.length.toLocaleString('en')} rows`);
  return { ...setup, rows, container, width: setup.columns.reduce((sum, { width }) => sum + width, 0) };
}
