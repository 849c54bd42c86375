import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import * as z from 'zod';
import type { Page } from '../harness/page.ts';
import { ID_WIDTH, LABEL_WIDTH, ROW_HEIGHT, type Rows, SELECTED_COLOR } from './rows-content.ts';
import { TOOLBAR_HEIGHT, WINDOW } from './setup.ts';

const VISIBLE = Math.floor((WINDOW.height - TOOLBAR_HEIGHT) / ROW_HEIGHT);
/** Side bearings and hinting move the end of a text by this many pixels. */
const TOLERANCE = 5;

/** Fails unless the DOM starts with the rows in view, in a scroller that is as long as them all. */
export async function checkDom(page: Page, { rows }: Rows): Promise<void> {
  const { labels, length } = await page.evaluate(
    `{
      const scroller = document.querySelector('main, .scroller');
      const labels = Array.prototype.slice.call(scroller.querySelectorAll('[data-testid^="label."]'), 0, ${VISIBLE});
      ({ labels: labels.map((label) => label.dataset.testid + ' ' + label.textContent), length: scroller.scrollHeight });
    }`,
    z.object({ labels: z.array(z.string()), length: z.number() }),
  );
  const expected = rows.slice(0, VISIBLE).map(({ id, label }) => `label.${id} ${label}`);
  if (labels.join() !== expected.join()) throw new Error(`The rows are ${labels.join()}, not ${expected.join()}.`);
  if (rows.length > 0 && length !== rows.length * ROW_HEIGHT)
    throw new Error(`The list is ${length} pixels long, which is not ${rows.length} rows.`);
}

/** Saves a screenshot, and fails unless each label in it ends where its text would, and the selected row is tinted. */
export async function checkScreen(page: Page, { rows, selected }: Rows, path: string): Promise<void> {
  const screenshot = await page.screenshot();
  await writeFile(path, screenshot);
  const { data, width } = PNG.sync.read(screenshot);
  const widths = await page.evaluate(
    `{
      const ruler = document.createElement('canvas').getContext('2d');
      ruler.font = '13px "Inter Variable"';
      ${JSON.stringify(rows.slice(0, VISIBLE).map(({ label }) => label))}.map((label) => ruler.measureText(label).width);
    }`,
    z.array(z.number()),
  );
  for (let index = 0; index < VISIBLE; index++) {
    const at = (x: number, y: number): number => ((TOOLBAR_HEIGHT + index * ROW_HEIGHT + y) * width + x) * 4;
    let end = 0;
    for (let x = 0; x < LABEL_WIDTH - TOLERANCE; x++)
      for (let y = 4; y < ROW_HEIGHT - 4; y++) if ((data[at(ID_WIDTH + x, y) + 1] ?? 0) < 160) end = x + 1;
    const isTinted = `#${data.toString('hex', at(900, 8), at(900, 8) + 3)}` === SELECTED_COLOR;
    const isSelected = selected !== undefined && rows[index]?.id === selected;
    if (Math.abs(end - (widths[index] ?? 0)) > TOLERANCE || isTinted !== isSelected)
      throw new Error(`Row ${index + 1} is wrong in ${path}.`);
  }
}
