import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { canvas, column, listBox, reorder, scroll, slider } from '../index.ts';
import { columnsOf, openTable } from '../widgets/table/table.fixture.ts';
import { TouchGesture } from './touch-gesture.ts';

const grabAt = (ui, x, y) => ui.driver.runtime.touchGrabAt({ x, y });

async function drag(ui, from, to, { holds = false } = {}) {
  const gesture = new TouchGesture(from, grabAt(ui, from.x, from.y), (event) => ui.driver.input(event));
  if (holds) gesture.hold();
  gesture.move(to);
  gesture.lift(to);
  await ui.app.settle();
}

test('a finger beside a column’s edge resizes it by as much as it moves, and one on a cell drags nothing', async () => {
  const { ui, sent } = await openTable({}, () => ({
    columns: columnsOf('abc'),
    onResize: (id, width) => ({ [id]: width }),
  }));
  const { width } = ui.node('t.header.a').bounds;
  expect(grabAt(ui, width, 100)).toBeUndefined();
  await drag(ui, { x: width - 10, y: 12 }, { x: width + 20, y: 12 });
  expect(sent).toEqual([{ a: width + 30 }]);
});

test('an item of a list moves only once it has been held', async () => {
  const { ui, sent } = await show({ items: ['a', 'b', 'c'] }, ({ items }) =>
    listBox({
      id: 'list',
      label: 'Letters',
      grow: 1,
      items,
      itemKey: String,
      itemText: String,
      selection: { value: undefined, onChange: () => 'selected' },
      onReorder: (move) => ({ items: reorder(items, move, String) }),
    }),
  );
  const { y, height } = ui.node('list.c').bounds;
  const [from, to] = [
    { x: 50, y: 12 },
    { x: 50, y: y + height - 2 },
  ];
  await drag(ui, from, to);
  expect(sent).toEqual([]);
  await drag(ui, from, to, { holds: true });
  expect(sent.at(-1)).toEqual({ items: ['b', 'c', 'a'] });
});

test('a finger grabs a canvas only on a draggable part, a scrollbar only by holding, and no disabled slider', async () => {
  const scene = [
    { type: 'rect', key: 'a', label: 'A', x: 0, y: 0, width: 40, height: 40, fill: '#ff0000', draggable: true },
  ];
  const view = () =>
    scroll({ label: 'Page', grow: 1 }, [
      canvas({ id: 'canvas', label: 'Canvas', height: 100, scene, onDrag: () => 'dragged' }),
      slider({ label: 'Level', disabled: true, value: 0, onChange: () => 'changed' }),
      column({ height: 1000 }, []),
    ]);
  const { ui } = await show({}, view, { width: 300, height: 300 });
  const drags = [grabAt(ui, 20, 20), grabAt(ui, 100, 20), grabAt(ui, 100, 112), grabAt(ui, 296, 200)];
  expect(drags.map((grab) => grab?.drag)).toEqual(['both', undefined, undefined, 'held']);
});
