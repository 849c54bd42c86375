import { type View, viewOf } from '../../view/view.ts';
import type { Context, Widget } from '../../view/widget.ts';
import { copyOf, intentsOf } from './clipboard.ts';
import { rowTop, totalWidth } from './grid.ts';
import { nextState, type Props, rangeOf, rowCount, type State } from './state.ts';
import { tableChildren } from './table-children.ts';
import { handleTableEvent } from './table-events.ts';
import { findableTable } from './table-find.ts';
import type { RowKey, TableProps } from './table-props.ts';

const widget: Widget<Props, State> = {
  state: nextState,
  layout: (props, cx) => ({
    ...props,
    scrollAxis: 'both',
    extent: { width: totalWidth(cx.state.columns), height: rowTop(rowCount(props)) },
    keepPlace: cx.state.keepPlace,
    backdrop: cx.color('background'),
  }),
  behavior: ({ autofocus, contextMenu }) => ({ focusable: true, autofocus, contextMenu }),
  children: tableChildren,
  semantics: (props, cx) => ({
    role: props.tree ? 'treegrid' : 'grid',
    label: props.label,
    description: rowCount(props) === 0 ? props.emptyText : undefined,
    multiSelectable: props.selection.cells || props.selection.multiple,
    value: selectionNote(props, cx),
    rowCount: rowCount(props) + 1,
    columnCount: cx.state.columns.length,
  }),
  intents: intentsOf,
  selectedText: (props, cx) => copyOf(props, cx)?.value,
  findable: findableTable,
  event: handleTableEvent,
};

/** A grid that renders only what is near the viewport. Give it a size, usually with `grow`. */
export function table<
  Row,
  const Msg,
  Key extends RowKey = RowKey,
  Viewed = Msg,
  const Sorted = Msg,
  const Arranged = Msg,
  const Toggled = Msg,
  const Resized = Msg,
  const Activated = Msg,
  const Edited = Msg,
>(
  props: TableProps<Row, Msg, Key, Viewed, Sorted, Arranged, Toggled, Resized, Activated, Edited>,
): View<NoInfer<Msg | Viewed | Sorted | Arranged | Toggled | Resized | Activated | Edited>> {
  return viewOf(widget, props as Props);
}

/** Orca says nothing of a row's state as the cursor moves. One selected row or cell goes without saying, but a range does not. */
function selectionNote(props: Props, { state, theme: { strings } }: Context<State>): string | undefined {
  const { value = 0, anchor = value } = state.selected;
  const rows = Math.abs(value - anchor) + 1;
  if (!props.selection.cells) return rows > 1 ? strings.tableRowsSelected(rows) : undefined;
  const range = rangeOf(props, state);
  const columns = range ? range.right - range.left + 1 : 0;
  return rows * columns > 1 ? strings.tableCellsSelected(rows, columns) : undefined;
}
