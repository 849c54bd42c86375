import type { Layout } from '../../layout/layout-style.ts';
import { FONTS } from '../../text/font.ts';
import { type Child, type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Context, Widget } from '../../view/widget.ts';
import { popup } from '../behavior/popup.ts';
import { rowsToBuild } from '../behavior/virtual-rows.ts';
import { row } from '../box.ts';
import { scrollbars } from '../scrollbar.ts';
import { text } from '../text.ts';
import {
  type Cursor,
  HEADING_HEIGHT,
  indexOf,
  LIST_PADDING,
  type Listing,
  type PlacedGroup,
  type Row,
  ROW_HEIGHT,
  rowAt,
} from './listing.ts';
import { type OptionMessages, optionRow, ROW_PADDING, rowWidth } from './option-row.ts';

interface OptionListProps extends OptionMessages {
  /** The id of the combobox that keeps the focus and takes the keys. */
  readonly owner: string;
  readonly label: string;
  readonly listing: Listing;
  readonly cursor: Cursor;
  /** The value of the active option: the cursor's, or else the one that the owner suggests. */
  readonly active: string | undefined;
  /** The value of the option that has the check mark. */
  readonly chosen?: string;
  /** What to say in place of a list with no options. */
  readonly empty: string;
  /** What to say below the options while more are coming. */
  readonly loading?: string;
}

const MAX_POPUP_WIDTH = 420;
/** It ends in half a row, which shows that there is more. */
const MAX_POPUP_HEIGHT = LIST_PADDING + 9.5 * ROW_HEIGHT;

const group: Widget<{ readonly of: PlacedGroup; readonly width: number; readonly rows: readonly View[] }> = {
  layout: ({ of: { top, count }, width }) => ({
    place: { x: 0, y: top, width, height: HEADING_HEIGHT + count * ROW_HEIGHT },
  }),
  children: ({ rows }) => rows,
  paint({ of: { label, top } }, cx) {
    const font = cx.font(FONTS.captionStrong);
    const x = LIST_PADDING + ROW_PADDING;
    const box = { x, y: 4, width: Math.max(0, cx.size.width - 2 * x), height: HEADING_HEIGHT - 4 };
    const rule = { x: 0, y: 2, width: cx.size.width, height: cx.hairline, color: cx.color('border') };
    return [
      ...(top > LIST_PADDING ? [{ type: 'rect', ...rule } as const] : []),
      { type: 'text', ...box, text: cx.text.fit(label, font, box.width), font, color: cx.color('muted') },
    ];
  },
  semantics: ({ of: { label } }) => ({ role: 'group', label }),
};

/** The state is the band to scroll into view. */
const list: Widget<OptionListProps, Layout['showing']> = {
  state({ listing, cursor, active: value }, previous) {
    if (cursor === previous?.props.cursor && value === previous.props.active) return previous.state;
    if (cursor.isPointed) return undefined;
    const active = listing.rows[indexOf(listing, value)];
    // The first of a group brings its heading along.
    const top = active?.group && active.position === 1 ? active.group.top : (active?.top ?? 0);
    return { y: top - LIST_PADDING, height: (active?.top ?? 0) - top + ROW_HEIGHT + 2 * LIST_PADDING };
  },
  layout: ({ listing: { height } }, cx) => ({
    height,
    shrink: 1,
    scrollAxis: 'vertical',
    extent: { width: 0, height },
    showing: cx.state,
  }),
  children: (props, cx) => [...rowViews(props, cx), ...scrollbars()],
  semantics: ({ owner, label, loading }) => ({
    role: 'listbox',
    id: `${owner}-list`,
    label,
    busy: loading !== undefined,
    controlledBy: [owner],
  }),
};

/** The rows near the viewport, and the active one wherever it is, because the combobox points at it. */
function rowsToShow({ listing, active: value }: OptionListProps, { cover }: BuildContext<unknown>): Row[] {
  const [first, last] = [rowAt(listing, cover.y), rowAt(listing, cover.y + cover.height)];
  const { rows } = listing;
  return rowsToBuild(rows.length, first, last, [indexOf(listing, value)]).flatMap((index) => rows[index] ?? []);
}

function rowViews(props: OptionListProps, cx: BuildContext<unknown>): View[] {
  const { owner, listing, active, chosen, onPoint, onPick } = props;
  const { width } = cx.lastSize;
  const views: View[] = [];
  const members = new Map<PlacedGroup, View[]>();
  for (const { choice, top, group: of, position } of rowsToShow(props, cx)) {
    if (of && !members.has(of)) {
      const rows: View[] = [];
      members.set(of, rows);
      views.push(viewOf(group, { key: of.key, of, width, rows }));
    }
    ((of && members.get(of)) ?? views).push(
      optionRow({
        owner,
        choice,
        position,
        setSize: of?.count ?? listing.loose,
        x: LIST_PADDING,
        y: top - (of?.top ?? 0),
        width: Math.max(0, width - 2 * LIST_PADDING),
        height: ROW_HEIGHT,
        isActive: choice.value === active,
        isChosen: chosen === undefined ? undefined : choice.value === chosen,
        selected: choice.value === (chosen ?? active),
        hasIcons: listing.hasIcons,
        marksOf: listing.marksOf,
        onPoint,
        onPick,
      }),
    );
  }
  return views;
}

/** A virtual listbox that a combobox controls, and the row that says that it is empty or loading. */
export function optionList(props: OptionListProps): Child<unknown>[] {
  const hasRows = props.listing.rows.length > 0;
  const status = props.loading ?? (hasRows ? undefined : props.empty);
  const look = { height: ROW_HEIGHT + 2 * LIST_PADDING, paddingX: LIST_PADDING + ROW_PADDING };
  return [
    hasRows && viewOf(list, props),
    status !== undefined &&
      row({ ...look, align: 'center', borderTop: hasRows ? 'border' : undefined }, [
        text({ id: `${props.owner}-status`, role: 'status', color: 'muted', lines: 1, selectable: false }, status),
      ]),
  ];
}

/** An option list below its control. It takes its width from `all` the options, so that filtering leaves that alone. */
export function optionPopup(
  props: OptionListProps,
  all: Listing,
  dismissal: unknown,
  cx: Context<unknown>,
): View<unknown> {
  // The longest label may not be the widest, and marked letters are bold.
  const width = Math.min(MAX_POPUP_WIDTH, Math.ceil(rowWidth(all, cx)) + 2 * LIST_PADDING + 12);
  return popup(
    { width, minWidth: 'anchor', maxHeight: MAX_POPUP_HEIGHT, onDismiss: () => dismissal },
    optionList(props),
  );
}
