import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { column, row, text } from '../index.ts';

/** The error that a view of these containers, nested in turn, gets. */
async function errorOf(depth, ...kinds) {
  const wrap = (inner, _, level) => {
    const [container, style] = kinds[level % kinds.length];
    return container({ padding: 1, ...style }, [text({}, 'A b'), inner]);
  };
  const { ui } = await show({}, () => Array.from({ length: depth }).reduce(wrap, text({}, 'Leaf')));
  return ui.find({ id: 'casement.error.message' })[0]?.text;
}

test.each([
  ['rows in rows', [[row]]],
  ['columns that centre', [[column, { align: 'center' }]]],
  ['columns that align themselves', [[column, { alignSelf: 'start' }]]],
  ['columns that wrap', [[column, { wrap: true }], [column]]],
  [
    'rows that shrink in rows that fill',
    [
      [row, { shrink: 1 }],
      [row, { width: '100%' }],
    ],
  ],
  ['columns that grow from their own size', [[column, { grow: 1, width: 'auto' }], [row]]],
])('deep %s, whose layout takes exponential time, are refused', async (_, kinds) => {
  expect(await errorOf(40, ...kinds)).toContain('take their width from their content');
});

test('30 rows in rows are laid out, and so are any number of containers that are given their width', async () => {
  expect(await errorOf(30, [row])).toBeUndefined();
  expect(await errorOf(100, [row, { width: 500 }], [column, { grow: 1, align: 'center' }])).toBeUndefined();
});
