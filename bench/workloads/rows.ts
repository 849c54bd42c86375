import {
  button,
  column,
  defineProgram,
  keyed,
  memo,
  pressable,
  type Program,
  row,
  scroll,
  text,
  type View,
  virtualList,
} from '../../renderer/index.ts';
import {
  type Action,
  BUTTON_TYPES,
  BUTTONS,
  ID_WIDTH,
  LABEL_WIDTH,
  reduce,
  type Row,
  ROW_HEIGHT,
  rowMaker,
  type Rows,
} from './rows-content.ts';
import { TOOLBAR_HEIGHT } from './setup.ts';

const toolbar = row(
  { height: TOOLBAR_HEIGHT, paddingX: 8, gap: 8, align: 'center', background: 'surface' },
  BUTTON_TYPES.map((type) => button({ id: type, label: BUTTONS[type], onPress: { type } })),
);

function rowView({ id, label }: Row, isSelected: boolean): View<Action> {
  const background = isSelected ? 'accentSoft' : undefined;
  return row({ height: ROW_HEIGHT, align: 'center', borderBottom: 'rule', background }, [
    text({ width: ID_WIDTH, textAlign: 'center' }, String(id)),
    pressable({ id: `label.${id}`, label, width: LABEL_WIDTH, onPress: { type: 'select', id } }, [text({}, label)]),
    pressable({ id: `remove.${id}`, label: 'Remove', onPress: { type: 'remove', id } }, [text({}, 'Remove')]),
  ]);
}

function programOf(list: (model: Shown) => View<Action>): Program<Shown, Action> {
  const make = rowMaker();
  return defineProgram({
    init: (): [Shown] => [{ rows: [], renderItem: rendererOf(undefined) }],
    update(model, action: Action) {
      const { rows, selected } = reduce(model, action, make);
      return [{ rows, selected, renderItem: selected === model.selected ? model.renderItem : rendererOf(selected) }];
    },
    view: (model) => column({ role: 'main', grow: 1 }, [toolbar, list(model)]),
  });
}

const itemKey = ({ id }: Row): number => id;
const itemText = ({ label }: Row): string => label;

interface Shown extends Rows {
  /** The same function for as long as the same row is selected, so that the list can pass over what it has built. */
  readonly renderItem: (item: Row) => View<Action>;
}

const rendererOf = (selected: number | undefined) => (item: Row) => memo(rowView, item, item.id === selected);

export const virtualRows = programOf(({ rows, renderItem }) =>
  virtualList({ id: 'rows', label: 'Rows', grow: 1, items: rows, itemKey, itemText, renderItem }),
);

/** Every row is built, which the docs advise against. */
export const plainRows = programOf(({ rows, renderItem }) =>
  scroll(
    { label: 'Rows', grow: 1, background: 'background' },
    rows.map((item) => keyed(item.id, renderItem(item))),
  ),
);
