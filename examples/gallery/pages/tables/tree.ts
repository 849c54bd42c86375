import { table, type TableColumn, type TableTreeRow, tableTreeRows } from 'casement';
import { definePage, frame } from '../../page.ts';

interface Entry {
  readonly name: string;
  readonly kilobytes?: number;
  readonly entries?: readonly Entry[];
}

interface Model {
  readonly open: readonly string[];
  readonly selected: string | undefined;
}

const file = (name: string, kilobytes: number): Entry => ({ name, kilobytes });

const ROOTS: readonly Entry[] = [
  { name: 'assets', entries: [file('logo.svg', 4), file('splash.png', 312)] },
  {
    name: 'source',
    entries: [
      { name: 'views', entries: [file('home.ts', 6), file('settings.ts', 9)] },
      { name: 'workers', entries: [file('search.ts', 14)] },
      file('main.ts', 2),
    ],
  },
  file('package.json', 1),
  file('README.md', 5),
];

const sizeOf = ({ kilobytes = 0, entries = [] }: Entry): number =>
  entries.reduce((sum, entry) => sum + sizeOf(entry), kilobytes);

const COLUMNS: readonly TableColumn<TableTreeRow<Entry>>[] = [
  { id: 'name', title: 'Name', width: 330, cell: ({ item }) => item.name },
  { id: 'kind', title: 'Kind', width: 140, cell: ({ item }) => (item.entries ? 'Folder' : 'File') },
  { id: 'size', title: 'Size', width: 120, align: 'end', cell: ({ item }) => `${sizeOf(item)} kB` },
];

export const treePage = definePage<Model>({
  id: 'table-tree',
  title: 'Tree table',
  summary: 'In the first column, the left and right arrows close and open a row.',
  initial: { open: ['source', 'views'], selected: 'home.ts' },
  view: ({ open, selected }) =>
    frame(
      { height: 422 },
      table({
        id: 'files',
        label: 'Files',
        grow: 1,
        columns: COLUMNS,
        rows: tableTreeRows(
          ROOTS,
          ({ entries }) => entries,
          ({ name }) => open.includes(name),
        ),
        rowKey: ({ item }) => item.name,
        selection: { by: 'key', value: selected, onChange: (next) => ({ selected: next }) },
        tree: {
          placeOf: (row) => row,
          onToggle: ({ item: { name } }, expanded) => ({
            open: expanded ? [...open, name] : open.filter((each) => each !== name),
          }),
        },
      }),
    ),
});
