import { vi } from 'vitest';

/** The id of what has the focus after each of some keys. */
export async function focusAfter(ui, ...keys) {
  const ids = [];
  for (const key of keys) ids.push(await ui.keys(key).then(() => ui.focused()?.id));
  return ids;
}

export const tabStops = (ui) => ui.find({ focusable: 'tab' }).map(({ id }) => id);

/** How often a step paints the kind of widget that has this id. */
export async function paintsDuring(ui, id, step) {
  const paint = vi.spyOn(ui.driver.runtime.tree.find(id).widget, 'paint');
  await step();
  const { length } = paint.mock.calls;
  paint.mockRestore();
  return length;
}
