import { ArrowLeft, ArrowRight, Eye, EyeOff, Pin, PinOff } from 'lucide';
import { contains, type Point, type Rect } from '../../../shared/geometry.ts';
import type { DrawCommand } from '../../paint/draw-command.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Widget } from '../../view/widget.ts';
import { popup } from '../behavior/popup.ts';
import { rove } from '../behavior/roving.ts';
import { directional, drawIcon, type IconShape } from '../icon.ts';
import { isPress } from '../press.ts';
import { wholeArrangement, withColumnMoved, withMember } from './columns.ts';
import { change, cursorOf, type Props, type State } from './state.ts';
import type { ColumnArrangement } from './table-props.ts';

interface Item {
  readonly key: string;
  readonly label: string;
  readonly icon: IconShape;
  readonly message: unknown;
}

interface MenuProps {
  readonly id: string;
  readonly label: string;
  readonly items: readonly Item[];
  readonly onClose: unknown;
}

const WIDTH = 200;
const ITEM_HEIGHT = 30;
/** So many hidden columns have an item of their own. */
const MAX_LISTED = 8;
const [BACK, FORWARD] = [directional(ArrowLeft), directional(ArrowRight)];

const itemBox = (index: number): Rect => ({ x: 0, y: index * ITEM_HEIGHT, width: WIDTH, height: ITEM_HEIGHT });

/** The state is the active item. */
const menu: Widget<MenuProps, number> = {
  state: (_, previous) => previous?.state ?? 0,
  layout: ({ items }) => ({ width: WIDTH, height: items.length * ITEM_HEIGHT }),
  behavior: () => ({ focusable: true }),
  paint: ({ items }, cx) =>
    items.flatMap(({ label, icon }, index): DrawCommand[] => {
      const box = itemBox(index);
      const font = cx.font(FONTS.body);
      const width = WIDTH - 40;
      const highlight = { type: 'rect', ...box, radius: cx.radius('small'), color: cx.color('accentSoft') } as const;
      return [
        ...(index === cx.state ? [highlight] : []),
        drawIcon(icon, { x: 8, y: box.y + 7 }, cx.color('muted')),
        { type: 'text', ...box, x: 32, width, font, text: cx.text.fit(label, font, width), color: cx.color('text') },
      ];
    }),
  semantics: ({ id, label, items }, cx) => ({
    role: 'menu',
    label,
    actions: ['dismiss'],
    parts: items.map(({ key, label: text }, index) => ({
      key,
      id: `${id}.${key}`,
      role: 'menuitem',
      text,
      position: index + 1,
      setSize: items.length,
      bounds: itemBox(index),
      active: index === cx.state,
      inner: true,
      actions: ['activate'],
    })),
  }),
  event({ items, onClose }, event, cx) {
    const at = (point: Point): number => items.findIndex((_, index) => contains(itemBox(index), point));
    const target =
      event.type === 'key'
        ? rove(event, { count: items.length, current: cx.state }, { axis: 'vertical', wraps: true })
        : event.type === 'action'
          ? (event.targets[0]?.position ?? 0) - 1
          : 'x' in event
            ? at(event)
            : undefined;
    if (target !== undefined && target >= 0) cx.setState(target);
    if (isPress(event, cx)) cx.send(items[cx.state]?.message);
    else if (event.type === 'key' && event.key === 'Tab') cx.send(onClose);
    else return target !== undefined && !(event.type === 'action' && event.action.type === 'dismiss');
    return true;
  },
};

/** The menu that pins, moves and hides the cursor's column, and shows those that are hidden. */
export function columnMenu(props: Props, cx: BuildContext<State>): View<unknown> | undefined {
  const { arrangement } = props;
  const { columns } = cx.state;
  const column = columns[cursorOf(props, cx.state).column];
  if (!arrangement || !column) return undefined;
  const { strings } = cx.theme;
  const { id, index, pinned } = column;
  const whole = wholeArrangement(props.columns, arrangement.value);
  const close = (changes?: ColumnArrangement): unknown =>
    cx.local((events) => {
      change(events, { hasMenu: false });
      if (!changes) return;
      events.send(arrangement.onChange({ ...whole, ...changes }));
      // The table then scrolls to the column's new place.
      events.wakeAfter(0);
    });
  const item = (key: string, label: string, icon: IconShape, changes: ColumnArrangement): Item => ({
    key,
    label,
    icon,
    message: close(changes),
  });
  const [before, after] = [columns[index - 1], columns[index + 1]];
  const hiddenIds = new Set(whole.hidden);
  const hidden = props.columns.filter((each) => hiddenIds.has(each.id));
  const items = [
    item('pin', pinned ? strings.tableUnpinColumn : strings.tablePinColumn, pinned ? PinOff : Pin, {
      pinned: withMember(whole.pinned, id, !pinned),
    }),
    before && item('back', strings.tableMoveColumnBack, BACK, withColumnMoved(whole, column, before)),
    after && item('forward', strings.tableMoveColumnForward, FORWARD, withColumnMoved(whole, column, after)),
    columns.length > 1 && item('hide', strings.tableHideColumn, EyeOff, { hidden: withMember(whole.hidden, id, true) }),
    ...hidden.slice(0, MAX_LISTED).map((each) =>
      item(`show.${each.id}`, strings.tableShowColumn(each.title), Eye, {
        hidden: withMember(whole.hidden, each.id, false),
      }),
    ),
    hidden.length > 1 && item('show-all', strings.tableShowAllColumns, Eye, { hidden: [] }),
  ].filter((each) => typeof each === 'object');
  return popup({ takesFocus: true, padding: 'xs', onDismiss: () => close() }, [
    viewOf(menu, { id: `${props.id}.menu`, label: strings.tableColumnMenu(column.title), items, onClose: close() }),
  ]);
}
