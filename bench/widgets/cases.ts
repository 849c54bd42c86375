import {
  accordion,
  button,
  canvas,
  combobox,
  commandMenu,
  commandPalette,
  gridLayout,
  listBox,
  radioGroup,
  scroll,
  select,
  sidebar,
  table,
  tabs,
  text,
  tree,
  type View,
  virtualList,
} from '../../renderer/index.ts';

export interface Item {
  readonly value: string;
  readonly label: string;
}

/** A widget in a program whose model, and only message, is the value of the chosen item. */
export interface Case {
  /** Shapes the data, which is not timed, and gives the view of a model. */
  prepare(this: void, items: readonly Item[]): (value: string) => View<string>;
  /** Typed before the keys. */
  readonly typed?: string;
  /** They choose another item. */
  readonly keys: readonly string[];
  /** The id of what gets the focus first. The default is the widget. */
  readonly focus?: string;
}

export const FIRST_VALUE = 'item0';

export function itemsOf(count: number): Item[] {
  return Array.from({ length: count }, (_, index) => ({ value: `item${index}`, label: `Item ${index}` }));
}

const FIRST_ID = `widget.${FIRST_VALUE}`;
const NAMED = { id: 'widget', label: 'Items' };
const FILLING = { ...NAMED, grow: 1 };

const onChange = (value: unknown): string => String(value);
const itemKey = ({ value }: Item): string => value;
const itemText = ({ label }: Item): string => label;
const itemButton = ({ value, label }: Item): View<string> => button({ id: `button.${value}`, label, onPress: value });
const scrolling = (view: View<string>): View<string> => scroll({ label: 'Page', grow: 1 }, [view]);
const commandOf = ({ value, label }: Item): { id: string; label: string; message: string } => ({
  id: value,
  label,
  message: value,
});

export const CASES: Readonly<Record<string, Case>> = {
  select: {
    prepare: (options) => (value) => select({ ...NAMED, options, value, onChange }),
    keys: ['Enter', 'End', 'Enter'],
  },
  combobox: {
    prepare: (options) => (value) =>
      combobox({ ...NAMED, options, value: value === FIRST_VALUE ? undefined : value, onChange }),
    typed: '9',
    keys: ['Enter'],
  },
  'command-palette': {
    prepare(items) {
      const commands = items.map(commandOf);
      return () => commandPalette({ id: 'widget', commands, onDismiss: FIRST_VALUE });
    },
    typed: '9',
    keys: ['Enter'],
    focus: 'widget-search',
  },
  menu: {
    prepare(items) {
      const commands = items.map(commandOf);
      return () => commandMenu({ ...NAMED, commands });
    },
    keys: ['Enter', 'End', 'Enter'],
  },
  'virtual-list': {
    prepare: (items) => () => virtualList({ ...FILLING, items, itemKey, itemText, renderItem: itemButton }),
    keys: ['Tab', 'Enter'],
    focus: `button.${FIRST_VALUE}`,
  },
  'list-box': {
    prepare: (items) => (value) => listBox({ ...FILLING, items, itemKey, itemText, selection: { value, onChange } }),
    keys: ['End'],
  },
  tree: {
    prepare(items) {
      const nodes = items.map(({ value, label }) => ({ key: value, label }));
      const expanded = { value: new Set<string>(), onChange };
      return (value) => tree({ ...FILLING, nodes, expanded, selection: { value, onChange } });
    },
    keys: ['End'],
  },
  table: {
    prepare(rows) {
      const columns = [
        { id: 'value', title: 'Value', width: 200, cell: itemKey },
        { id: 'label', title: 'Label', width: 200, cell: itemText },
      ];
      return (value) =>
        table({ ...FILLING, columns, rows, rowKey: itemKey, selection: { by: 'key', value, onChange } });
    },
    keys: ['Control+End'],
  },
  tabs: {
    prepare: (items) => (value) => tabs({ ...FILLING, tabs: items, value, onChange }, [text({}, value)]),
    keys: ['End'],
    focus: FIRST_ID,
  },
  sidebar: {
    prepare(links) {
      const groups = [{ title: 'Group', links }];
      return (value) => sidebar({ ...FILLING, groups, value, onChange });
    },
    keys: ['End', 'Enter'],
    focus: FIRST_ID,
  },
  canvas: {
    prepare(items) {
      const scene = items.map(({ value, label }, index) => {
        const at = { x: 4 + (index % 125) * 6, y: 4 + Math.floor(index / 125) * 6 };
        return { type: 'circle', key: value, label, ...at, radius: 2, fill: 'accent' } as const;
      });
      return () => canvas({ ...FILLING, scene, onPress: ({ key }) => key });
    },
    keys: ['End', 'Enter'],
  },
  'radio-group': {
    prepare: (options) => (value) => scrolling(radioGroup({ ...NAMED, options, value, onChange })),
    keys: ['End'],
  },
  accordion: {
    prepare(items) {
      const sections = items.map((item) => ({ ...item, content: text({}, item.label) }));
      return (value) => scrolling(accordion({ id: 'widget', sections, value: [value], onChange }));
    },
    keys: ['End', 'Enter'],
    focus: FIRST_ID,
  },
  'grid-layout': {
    prepare(items) {
      const cells = items.map(itemButton);
      return () => scrolling(gridLayout({ columns: ['auto', '1fr', '1fr', 120] }, cells));
    },
    keys: ['Tab', 'Enter'],
    focus: `button.${FIRST_VALUE}`,
  },
};
