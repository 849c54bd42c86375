import { ArrowLeft, ArrowRight, Eye, EyeOff, Pin, PinOff } from 'lucide';
import type { MenuItem } from '../../../shared/commands.ts';
import type { ActionCommand } from '../../commands/action-command-map.ts';
import type { View } from '../../view/view.ts';
import type { BuildContext } from '../../view/widget.ts';
import { directional, type IconShape } from '../icon.ts';
import { menuOf } from '../overlays/menu/lines.ts';
import { menuPopup } from '../overlays/menu/menu.ts';
import { wholeArrangement, withColumnMoved, withMember } from './columns.ts';
import { change, cursorOf, type Props, type State } from './state.ts';
import type { ColumnArrangement } from './table-props.ts';

/** So many hidden columns have an item of their own. */
const MAX_LISTED = 8;
const [BACK, FORWARD] = [directional(ArrowLeft), directional(ArrowRight)];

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
  const item = (
    key: string,
    label: string,
    icon: IconShape,
    changes: ColumnArrangement,
  ): MenuItem & ActionCommand<unknown> => ({
    id: key,
    label,
    enabled: true,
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
  const names = { id: `${props.id}.menu`, opener: props.id, label: strings.tableColumnMenu(column.title) };
  const onChoose = (key: string): unknown => items.find((each) => each.id === key)?.message;
  const onClose = (): unknown => close();
  return menuPopup(
    { menu: menuOf(names, items, items, cx), start: 'first', onChoose, onDismiss: onClose, onLeave: onClose },
    {},
  );
}
