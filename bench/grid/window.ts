import { column, defineProgram, row, runScenes, subscription, table, text } from '../../renderer/index.ts';
import { app } from './app.ts';
import { cellsOf, COLUMNS } from './content.ts';
import { CHANGE_EVENT, COMMON_ROWS, recordOf } from './setup.ts';

// A table with all its rows in memory, as the peers have them, and with values that can change.

interface Row {
  readonly key: number;
  readonly cells: readonly string[];
}

const records = Array.from({ length: COMMON_ROWS }, (_, index) => cellsOf(index));

const columns = COLUMNS.map(({ title, width, align }, index) => ({
  id: String(index),
  title,
  width,
  align: align === 'left' ? ('start' as const) : ('end' as const),
  cell: ({ cells }: Row) => cells[index] ?? '',
}));

function read(start: number, end: number, version: number): Row[] {
  return Array.from({ length: end - start }, (_, offset) => ({
    key: start + offset,
    cells: records[recordOf(start + offset, version)] ?? [],
  }));
}

function listen(emit: (event: Event) => void): () => void {
  addEventListener(CHANGE_EVENT, emit);
  return () => removeEventListener(CHANGE_EVENT, emit);
}

const grid = defineProgram({
  init: () => [0],
  update: (version, message: 'change' | 'select') => [message === 'change' ? version + 1 : version],
  subscriptions: () => [subscription('changes', listen, () => 'change')],
  view: (version) =>
    column({ role: 'main', grow: 1 }, [
      row({ height: 56, paddingX: 12, align: 'center', borderBottom: 'border' }, [text({ role: 'heading' }, 'table')]),
      table({
        id: 'orders',
        label: 'Orders',
        grow: 1,
        columns,
        rows: {
          count: records.length,
          revision: version,
          read: (start, end) => read(start, end, version),
          follow: (index) => index,
        },
        rowKey: ({ key }) => key,
        selection: { value: undefined, onChange: () => 'select' },
      }),
      row({ height: 32, paddingX: 12, align: 'center', background: 'surface', borderTop: 'border' }, [
        text({}, `${records.length.toLocaleString('en')} rows`),
      ]),
    ]),
});

runScenes(app, { grid: () => grid });
