import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { WindowDriver } from '../../testing/driver/window-driver.ts';
import { ROOT } from '../root.ts';
import { PAGE_LINKS } from './moves.ts';

const folders = readdirSync(join(ROOT, 'examples'), { withFileTypes: true }).filter((each) => each.isDirectory());

const WEIGHTS: Readonly<Record<string, number>> = { gallery: 36, workbench: 8, counter: 1 };
const weightOf = (example: string): number => WEIGHTS[example] ?? 3;

/** Short enough to replay in a moment. */
const MAX_VISIT = 300;

/** Each example with its share of the steps. `only` is an example's name, or `gallery/<page>`, which then gets them all. */
export function sharesOf(total: number, only?: string): [example: string, steps: number][] {
  const all = folders.map(({ name }) => name);
  const examples = all.filter((name) => name === (only?.split('/')[0] ?? name));
  if (examples.length === 0) throw new Error(`There is no example "${only}". There are: ${all.join(', ')}.`);
  const sum = examples.reduce((before, name) => before + weightOf(name), 0);
  return examples.map((name) => [name, Math.ceil((total * weightOf(name)) / sum)]);
}

/** The pages that a window links to, if it is the gallery's, or else only `undefined`. */
export function pagesOf(ui: WindowDriver, only?: string): (string | undefined)[] {
  const links = ui.find({ role: 'link' }).flatMap(({ id }) => (id?.startsWith(`${PAGE_LINKS}.`) ? [id] : []));
  const wanted = only?.split('/')[1];
  if (wanted !== undefined) return [wanted];
  return links.length > 0 ? links.map((id) => id.slice(PAGE_LINKS.length + 1)) : [undefined];
}

/** How long visits must be for each page to get as many as the others. */
export function visitLength(steps: number, pages: number): number {
  return Math.ceil(steps / pages / Math.ceil(steps / pages / MAX_VISIT));
}

export async function goTo(ui: WindowDriver, page: string | undefined): Promise<void> {
  if (page !== undefined) await ui.press(`${PAGE_LINKS}.${page}`);
}
