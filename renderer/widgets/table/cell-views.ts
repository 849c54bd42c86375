import type { Rect } from '../../../shared/geometry.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Widget } from '../../view/widget.ts';
import { textField } from '../text-control/text-field.ts';
import { contentBox, type RowProps } from './cells.ts';
import { commitEdit, editorId } from './editing.ts';
import { boundsOf, type PlacedColumn, ROW_HEIGHT } from './grid.ts';
import { change, type Edit, type Props, type State } from './state.ts';

/** The rectangle is the cell less its padding. */
interface HolderProps extends Rect {
  readonly column: PlacedColumn;
  readonly row: unknown;
}

/** It renders the view itself, so that a row that is built again, as under the pointer, need not. */
const holder: Widget<HolderProps> = {
  layout: ({ column, x, width }, cx) => ({
    place: boundsOf(column),
    direction: 'row',
    align: 'center',
    justify: column.align === 'end' && cx.direction === 'ltr' ? 'end' : 'start',
    paddingLeft: x - column.x,
    paddingRight: column.x + column.width - x - width,
    clipRadius: 0,
  }),
  behavior: () => ({ skipsTab: true }),
  children: ({ column, row }) => [column.view?.(row)],
};

const editorHolder: Widget<{ readonly column: PlacedColumn; readonly editor: View<unknown> }> = {
  layout: ({ column }) => ({ place: boundsOf(column) }),
  children: ({ editor }) => [editor],
};

const editorFrame: Widget<{ readonly field: View<unknown>; readonly onBlur: unknown }> = {
  layout: () => ({}),
  children: ({ field }) => [field],
  event({ onBlur }, event, cx) {
    if (event.type === 'blur') cx.send(onBlur);
    return event.type === 'context-press';
  },
};

export function viewId(rowId: string | undefined, column: PlacedColumn): string {
  return `${rowId}.${column.id}:view`;
}

/** The views that some cells of a row hold, each under its column's id. Other cells have no node. */
export function cellViews(props: RowProps, columns: readonly PlacedColumn[]): View<unknown>[] {
  const { id, row, editor, edited } = props;
  return columns.flatMap((column) => {
    const key = column.id;
    if (editor && key === edited) return viewOf(editorHolder, { key, column, editor });
    if (!column.view || row === undefined) return [];
    return viewOf(holder, { key, id: viewId(id, column), column, row, ...contentBox(props, column) });
  });
}

export function editorOf(props: Props, edit: Edit, cx: BuildContext<State>): View<unknown> {
  const field = textField({
    id: editorId(props),
    label: edit.column.title,
    description: edit.problem,
    invalid: edit.problem !== undefined,
    height: ROW_HEIGHT,
    value: edit.draft,
    onChange: (draft) =>
      cx.local((events) =>
        change(events, { edit: events.state.edit && { ...events.state.edit, draft, problem: undefined } }),
      ),
  });
  return viewOf(editorFrame, { field, onBlur: cx.local((events) => commitEdit(props, events)) });
}
