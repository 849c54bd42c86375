import { column, FONTS, icon, type ItemState, listBox, reorder, row, text, type View } from 'casement';
import { GripVertical } from 'lucide';
import { definePage, sections } from '../../page.ts';
import { framed } from './frame.ts';

interface Step {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
}

const CITIES = ['Amsterdam', 'Athens', 'Berlin', 'Bern', 'Dublin', 'Helsinki', 'Lisbon', 'Oslo', 'Prague', 'Vienna'];
const STEPS: readonly Step[] = [
  { id: 'fetch', title: 'Fetch', note: 'Clones the repository' },
  { id: 'install', title: 'Install' },
  { id: 'lint', title: 'Lint' },
  { id: 'test', title: 'Test', note: 'Runs the unit tests, and then the end-to-end tests in a desktop of their own' },
  { id: 'build', title: 'Build' },
  { id: 'sign', title: 'Sign', note: 'Needs the release certificate' },
  { id: 'publish', title: 'Publish' },
];

const itself = (city: string): string => city;
const idOf = ({ id }: Step): string => id;
const titleOf = ({ title }: Step): string => title;

function stepView({ title, note }: Step, { selected }: ItemState): View {
  return row({ gap: 's' }, [
    column({ paddingTop: 2 }, [icon({ color: selected ? 'accentText' : 'mark' }, GripVertical)]),
    column({ grow: 1 }, [
      text({ font: FONTS.label }, title),
      note !== undefined && text({ font: FONTS.caption, color: 'muted' }, note),
    ]),
  ]);
}

interface Model {
  readonly city: string;
  readonly steps: readonly Step[];
  readonly chosen: ReadonlySet<string>;
}

export const listBoxPage = definePage<Model>({
  id: 'list-box',
  title: 'List box',
  summary: 'Options to select from. Drag the steps to reorder them, or hold Alt and press an arrow.',
  initial: { city: 'Berlin', steps: STEPS, chosen: new Set(['install', 'test']) },
  view({ city, steps, chosen }) {
    const cities = {
      grow: 1,
      items: CITIES,
      itemKey: itself,
      itemText: itself,
      selection: { value: city, onChange: (key: string) => ({ city: key }) },
    };
    return row({ gap: 'l' }, [
      column({ grow: 1 }, [
        sections([
          row({}, [
            framed(
              'One of many',
              202,
              listBox({ ...cities, id: 'cities', label: 'City', isDisabled: (name) => name === 'Bern' }),
            ),
          ]),
          row({}, [framed('Disabled', 106, listBox({ ...cities, id: 'locked', label: 'Home', disabled: true }))]),
        ]),
      ]),
      framed(
        'Several, in an order',
        364,
        listBox({
          id: 'steps',
          label: 'Steps',
          grow: 1,
          items: steps,
          itemKey: idOf,
          itemText: titleOf,
          renderItem: stepView,
          selection: { multiple: true, value: chosen, onChange: (keys) => ({ chosen: keys }) },
          onReorder: (move) => ({ steps: reorder(steps, move, idOf) }),
        }),
      ),
    ]);
  },
});
