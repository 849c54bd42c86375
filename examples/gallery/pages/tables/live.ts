import { button, column, row, table, type TableColumn } from 'casement';
import { Plus } from 'lucide';
import { definePage, frame } from '../../page.ts';

interface Model {
  readonly count: number;
  /** An event's number, which unlike its index stays the same as others arrive. */
  readonly selected: number | undefined;
}

const PATHS = ['/orders', '/orders/export', '/search', '/sessions', '/users/me'];

const COLUMNS: readonly TableColumn<number>[] = [
  { id: 'number', title: 'Event', width: 120, align: 'end', cell: (event) => event.toLocaleString('en') },
  { id: 'method', title: 'Method', width: 110, cell: (event) => (event % 3 === 0 ? 'POST' : 'GET') },
  { id: 'path', title: 'Path', width: 240, cell: (event) => PATHS[event % PATHS.length] ?? '' },
  { id: 'time', title: 'Time', width: 120, align: 'end', cell: (event) => `${((event * 7919) % 480) + 8} ms` },
];

export const livePage = definePage<Model>({
  id: 'table-live',
  title: 'Live table',
  summary: 'A million rows from a source. Scroll down and add more: the rows in view stay where they are.',
  initial: { count: 1_000_000, selected: 999_997 },
  view: ({ count, selected }) =>
    column({ gap: 12 }, [
      row({}, [button({ id: 'events-add', label: 'Add 5 at the top', icon: Plus, onPress: { count: count + 5 } })]),
      frame(
        { height: 358 },
        table({
          id: 'events',
          label: 'Events',
          grow: 1,
          columns: COLUMNS,
          rows: {
            count,
            revision: count,
            read: (start, end) => Array.from({ length: end - start }, (_, offset) => count - start - offset),
            follow: (index, revision) => index + count - Number(revision),
          },
          rowKey: (event) => event,
          selection: {
            value: selected === undefined ? undefined : count - selected,
            onChange: (index) => ({ selected: index === undefined ? undefined : count - index }),
          },
        }),
      ),
    ]),
});
