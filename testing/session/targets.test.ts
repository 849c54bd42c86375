import { expect, test } from 'vitest';
import { show } from '../../renderer/headless.fixture.ts';
import { table } from '../../renderer/index.ts';
import { findTarget } from './targets.ts';

test.each([
  ['A', 'a7'],
  [1, 'a7'],
  [2, 'b7'],
  ['C', 'c7'],
])('the column %j of a row with pinned cells is %s', async (column, text) => {
  const columns = ['a', 'b', 'c'].map((id) => ({
    id,
    title: id.toUpperCase(),
    width: 80,
    pinned: id !== 'c',
    cell: (row) => id + row,
  }));
  const { ui } = await show({}, () =>
    table({
      id: 't',
      label: 'Table',
      height: 200,
      columns,
      rows: [7],
      rowKey: String,
      selection: { value: undefined, onChange: String },
    }),
  );
  expect(findTarget(ui, '#t.7', column).name).toBe(text);
});
