import { badge, button, type ColumnArrangement, table, type TableColumn, type TableSort } from 'casement';
import { Trash2 } from 'lucide';
import { definePage, frame, type Patch } from '../../page.ts';

interface Service {
  readonly name: string;
  readonly status: keyof typeof TONES;
  readonly region: string;
  readonly load: number;
  readonly requests: number;
  readonly owner: string;
}

interface Model {
  readonly services: readonly Service[];
  readonly selected: string | undefined;
  readonly sort: readonly TableSort[];
  readonly arrangement: ColumnArrangement;
  readonly widths: Readonly<Record<string, number>>;
}

const TONES = { Healthy: 'success', Slow: 'warning', Down: 'danger' } as const;

const NAMES =
  'accounts billing catalog checkout email gateway images ledger maps orders pricing queue reports search sessions shipping tax users video webhooks';

const SERVICES = NAMES.split(' ').map((name, index): Service => ({
  name,
  status: index % 7 === 3 ? 'Down' : index % 4 === 1 ? 'Slow' : 'Healthy',
  region: ['Frankfurt', 'Oregon', 'Tokyo'][index % 3] ?? '',
  load: (index * 37 + 22) % 100,
  requests: (index * 79_193 + 12_840) % 250_000,
  owner: ['Ana', 'Bo', 'Chidi', 'Dara'][index % 4] ?? '',
}));

const COLUMNS: readonly TableColumn<Service>[] = [
  { id: 'name', title: 'Service', width: 116, pinned: true, cell: ({ name }) => name },
  {
    id: 'status',
    title: 'Status',
    width: 104,
    cell: ({ status }) => status,
    view: ({ status }) => badge({ tone: TONES[status] }, status),
  },
  { id: 'region', title: 'Region', width: 112, cell: ({ region }) => region },
  {
    id: 'load',
    title: 'Load',
    width: 104,
    cell: ({ load }) => `${load}%`,
    paint({ load }, { x, width, height }, cx) {
      const bar = { type: 'rect', x, y: height / 2 - 3, height: 6, radius: 3 } as const;
      return [
        { ...bar, width, color: cx.color('border') },
        { ...bar, width: Math.max(6, (width * load) / 100), color: cx.color('accent') },
      ];
    },
  },
  {
    id: 'requests',
    title: 'Requests',
    width: 120,
    align: 'end',
    cell: ({ requests }) => requests.toLocaleString('en'),
  },
  { id: 'owner', title: 'Owner', width: 112, cell: ({ owner }) => owner },
];

const collator = new Intl.Collator('en', { numeric: true });

function sorted({ services, sort }: Model): Service[] {
  const compare = ({ column, direction }: TableSort, a: Service, b: Service): number => {
    const textOf = (service: Service): string =>
      COLUMNS.find(({ id }) => id === column)
        ?.cell(service)
        .replaceAll(',', '') ?? '';
    return collator.compare(textOf(a), textOf(b)) * (direction === 'ascending' ? 1 : -1);
  };
  return services.toSorted((a, b) => sort.reduce((order, key) => order || compare(key, a, b), 0));
}

function actions({ services }: Model): TableColumn<Service, Patch<Model>> {
  return {
    id: 'actions',
    title: 'Actions',
    width: 88,
    cell: () => '',
    sortable: false,
    interactive: true,
    view: (service) =>
      button({
        label: `Remove ${service.name}`,
        icon: Trash2,
        iconOnly: true,
        variant: 'ghost',
        width: 24,
        height: 24,
        onPress: { services: services.filter((each) => each !== service) },
      }),
  };
}

export const columnsPage = definePage<Model>({
  id: 'table',
  title: 'Table',
  summary: 'Drag a header to move its column, or open its menu. Shift adds a column to the sort.',
  initial: { services: SERVICES, selected: 'checkout', sort: [], arrangement: {}, widths: {} },
  states: {
    arranged: {
      sort: [
        { column: 'region', direction: 'ascending' },
        { column: 'requests', direction: 'descending' },
      ],
      arrangement: { pinned: ['name', 'status'], hidden: ['load', 'owner'] },
    },
    empty: { services: [] },
  },
  view: (model) =>
    frame(
      { height: 422 },
      table<Service, Patch<Model>, string>({
        id: 'services',
        emptyText: 'No services yet',
        label: 'Services',
        grow: 1,
        columns: [...COLUMNS, actions(model)].map((each) => ({ ...each, width: model.widths[each.id] ?? each.width })),
        rows: sorted(model),
        rowKey: ({ name }) => name,
        selection: { by: 'key', value: model.selected, onChange: (selected) => ({ selected }) },
        sort: { value: model.sort, multiple: true, onChange: (sort) => ({ sort }) },
        arrangement: { value: model.arrangement, onChange: (arrangement) => ({ arrangement }) },
        onResize: (id, width) => ({ widths: { ...model.widths, [id]: width } }),
      }),
    ),
});
