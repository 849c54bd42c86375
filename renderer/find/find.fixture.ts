import { union } from '../../shared/geometry.ts';

export const BAR = 'casement.find';
export const FIELD = 'casement.find.query';
export const COUNT = 'casement.find.count';

export async function find(ui, query) {
  await ui.keys('Mod+F');
  await ui.fill(FIELD, query);
  return count(ui);
}

export const count = (ui) => ui.node(COUNT).text;

/** The count after each of some keys. */
export async function countsAfter(ui, ...keys) {
  const counts = [];
  for (const key of keys) counts.push(await ui.keys(key).then(() => count(ui)));
  return counts;
}

/** The box around the pixels of a theme's colour, if there are any. */
export function painted(ui, token) {
  const { data, width } = ui.pixels();
  const [red, green, blue] = Buffer.from(ui.driver.runtime.tree.theme.colors[token].slice(1), 'hex');
  let box;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
    const pixel = { x: (at / 4) % width, y: Math.floor(at / 4 / width), width: 1, height: 1 };
    box = box ? union(box, pixel) : pixel;
  }
  return box;
}
