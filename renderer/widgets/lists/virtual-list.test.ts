import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { colorAt, show } from '../../headless.fixture.ts';
import { button, column, text, virtualList } from '../../index.ts';

const size = { width: 300, height: 300 };
const itself = (item) => item;
const heightOf = (item) => 20 + (Math.abs(item * 7) % 5) * 17;
const block = (item) => column({ height: heightOf(item) }, [text({}, `Item ${item}`)]);
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const numbers = (length) => ({ length, at: itself });
const itemText = (item) => `Item ${item}`;
const view = (props) =>
  column({ grow: 1 }, [
    virtualList({ id: 'list', label: 'Items', grow: 1, itemKey: itself, itemText, renderItem: block, ...props }),
  ]);

const top = (ui, item) => ui.node(`list.${item}`).bounds.y;
const bottom = (ui, item) => top(ui, item) + ui.node(`list.${item}`).bounds.height;
const rowsInView = (ui) =>
  ui.find({ role: 'listitem' }).filter(({ bounds }) => bounds.y + bounds.height > 0 && bounds.y < 300);
const scrollTo = (ui, y) => ui.act('list', { type: 'scroll', to: { y } });

function expectFilled(ui) {
  const rows = rowsInView(ui).map(({ bounds }) => bounds);
  expect(rows[0].y).toBeLessThanOrEqual(0);
  for (const [index, row] of rows.slice(1).entries()) expect(row.y).toBeCloseTo(rows[index].y + rows[index].height, 3);
  expect(rows.at(-1).y + rows.at(-1).height).toBeGreaterThanOrEqual(299.99);
}

test.each([10, 1_000_000])('a list of %i items reads only those near the viewport', async (length) => {
  const at = vi.fn(itself);
  const { ui } = await show({ items: { length, at } }, view, size);
  expect(new Set(at.mock.calls.flat()).size).toBeLessThan(40);
  expect(ui.node('list.3')).toMatchObject({ position: 4, setSize: length, bounds: { height: heightOf(3) } });
  expectFilled(ui);
  expect(await ui.audit()).toEqual([]);
});

test('scrolling renders only the items that are new, and appending reads only those that were seen', async () => {
  const [renderItem, itemKey] = [vi.fn(block), vi.fn(itself)];
  const { ui, set } = await show({ items: numbers(1_000_000), renderItem, itemKey }, view, size);
  await scrollTo(ui, 20_000_000);
  renderItem.mockClear();
  for (let step = 0; step < 10; step++) await ui.wheel('list', { y: 60 });
  const rendered = renderItem.mock.calls.map(([item]) => item);
  expect(rendered.length).toBeGreaterThan(0);
  expect(rendered).toEqual([...new Set(rendered)]);
  itemKey.mockClear();
  await set({ items: numbers(1_000_001) });
  expect(itemKey.mock.calls.length).toBeLessThan(300);
});

test.each([1, 1.25])('scrolling up into unmeasured items moves by exactly the wheel, at scale %d', async (scale) => {
  const { ui } = await show({ items: numbers(1_000_000) }, view, { ...size, scale });
  await scrollTo(ui, 25_000_000);
  for (let step = 0; step < 15; step++) {
    const { id, bounds } = rowsInView(ui)[0];
    await ui.wheel('list', { y: -120 });
    expect(ui.node(id).bounds.y).toBeCloseTo(bounds.y + 120, 3);
    expectFilled(ui);
  }
});

test('inserting and removing outside the viewport moves nothing in it', async () => {
  const { ui, set, model } = await show({ items: range(0, 400), scrollTo: { key: 200, align: 'center' } }, view, size);
  const before = rowsInView(ui).map(({ id, bounds }) => [id, bounds.y]);
  const seen = new Set(before.map(([id]) => Number(id.slice(5))));
  let next = 1000;
  const edit = fc.record({ at: fc.nat(150), remove: fc.nat(30), add: fc.nat(30), isAbove: fc.boolean() });
  for (const { at, remove, add, isAbove } of fc.sample(edit, { seed: 7, numRuns: 25 })) {
    const { items } = model();
    const [first, last] = [items.findIndex((item) => seen.has(item)), items.findLastIndex((item) => seen.has(item))];
    const start = isAbove ? Math.max(0, first - at - remove) : Math.min(items.length, last + 1 + at);
    const count = isAbove ? Math.min(remove, first - start) : remove;
    await set({ items: items.toSpliced(start, count, ...range(next, (next += add))) });
    expect(rowsInView(ui).map(({ id, bounds }) => [id, bounds.y])).toEqual(before);
  }
});

test('the viewport stays when its first item is removed or moved away, and the top shows what is put first', async () => {
  const items = range(0, 400);
  const { ui, set } = await show({ items, scrollTo: { key: 200, align: 'start' } }, view, size);
  const y = top(ui, 202);
  await set({ items: [200, ...items.filter((item) => item !== 200)] });
  expect(top(ui, 202)).toBe(y);
  await set({ items: items.filter((item) => item < 199 || item > 201) });
  expect(top(ui, 202)).toBe(y);
  await scrollTo(ui, 0);
  await set({ items: [-1, ...items] });
  expect(top(ui, -1)).toBe(0);
  await set({ items: [] });
  expect([ui.find({ role: 'listitem' }), ui.app.log]).toEqual([[], []]);
});

test('text that wraps anew keeps the first item in view where it was', async () => {
  const renderItem = (item) => text({}, `Item ${item} ${'word '.repeat(item % 23)}`);
  const { ui } = await show({ items: numbers(5000), renderItem, scrollTo: { key: 2000, align: 'start' } }, view, size);
  const before = bottom(ui, 2000);
  await ui.resize({ width: 160, height: 300 });
  expect(top(ui, 2000)).toBe(0);
  expect(bottom(ui, 2000)).toBeGreaterThan(before);
  expectFilled(ui);
});

test('short items after a very tall one fill the viewport', async () => {
  const renderItem = (item) => column({ height: item < 40 ? 900 : 10 }, []);
  const { ui } = await show({ items: numbers(5000), renderItem, scrollTo: { key: 2000, align: 'start' } }, view, size);
  expect(rowsInView(ui)).toHaveLength(30);
});

test.each([
  ['start', (ui) => top(ui, 700_002), 0],
  ['center', (ui) => top(ui, 700_002) + bottom(ui, 700_002), 300],
  ['end', (ui) => bottom(ui, 700_002), 300],
  ['nearest', (ui) => bottom(ui, 700_002), 300],
])('scrollTo brings an item to the %s, once for each request', async (align, measure, expected) => {
  const { ui, set } = await show({ items: numbers(1_000_000) }, view, size);
  await set({ scrollTo: { key: 700_002, align } });
  expect(measure(ui)).toBe(expected);
  await scrollTo(ui, 0);
  await set({ scrollTo: { key: 700_002, align } });
  expect(top(ui, 0)).toBe(0);
  await set({ scrollTo: { key: 700_002, align, request: 1 } });
  expect(measure(ui)).toBe(expected);
});

test('End goes to the real end', async () => {
  const { ui } = await show({ items: numbers(1_000_000) }, view, size);
  await ui.keys('Tab', 'End');
  expect(bottom(ui, 999_999)).toBe(300);
});

describe('a list that sticks to its end', () => {
  test('starts there, and follows new items and a smaller window until the user scrolls away', async () => {
    const { ui, set } = await show({ items: range(0, 2), stickToEnd: true }, view, size);
    await set({ items: range(0, 100) });
    expect(bottom(ui, 99)).toBe(300);
    await set({ items: range(50, 150) });
    await ui.resize({ width: 300, height: 200 });
    expect(bottom(ui, 149)).toBe(200);
    await ui.wheel('list', { y: -30 });
    await set({ items: range(50, 160) });
    expect(bottom(ui, 149)).toBe(230);
    await scrollTo(ui, 1e9);
    await set({ items: range(50, 170) });
    expect(bottom(ui, 169)).toBe(200);
  });

  test('stays in place when history is put before its first item', async () => {
    const { ui, set } = await show({ items: range(0, 100), stickToEnd: true }, view, size);
    await scrollTo(ui, 0);
    await set({ items: range(-50, 100) });
    expect(top(ui, 0)).toBe(0);
  });
});

test('an item that holds the focus stays mounted, and Tab goes on through items that were not', async () => {
  const renderItem = (item) => button({ id: `open.${item}`, label: `Open ${item}`, onPress: { opened: item } });
  const { ui, set, model } = await show({ items: range(0, 1000), renderItem }, view, size);
  await ui.keys(...Array(42).fill('Tab'));
  expect(ui.focused().id).toBe('open.40');
  await scrollTo(ui, 20_000);
  await set({ items: range(-5, 1000) });
  await ui.keys('Enter');
  expect([ui.focused().id, model().opened]).toEqual(['open.40', 40]);
});

test('Find searches all items, scrolls to a match and highlights it', async () => {
  const { ui } = await show({ items: numbers(5000) }, view, size);
  await ui.keys('Mod+F');
  await ui.fill('casement.find.query', 'item 4321');
  await ui.waitFor('casement.find.count', { text: '1 of 1' });
  const { y } = ui.node('list.4321').bounds;
  expect(y).toBeGreaterThan(60);
  expect(y).toBeLessThan(200);
  const pixels = ui.pixels();
  expect(range(3, 50).map((x) => colorAt(pixels, x, y + 3))).toContain('#ffe87a');
});

test('two items with one key are an error that names the key', async () => {
  const { ui } = await show({ items: [1, 2, 1] }, view, size);
  expect(ui.node('casement.error.message').text).toBe('Two items of "list" have the key "1". Each needs its own.');
});
