import { ChevronDown, ChevronRight } from 'lucide';
import { clamp, EMPTY_RECT } from '../../../../shared/geometry.ts';
import type { KeyInput } from '../../../../shared/input.ts';
import { offsetShowing } from '../../../layout/scrolling.ts';
import type { DrawCommand } from '../../../paint/draw-command.ts';
import { type Font, FONTS } from '../../../text/font.ts';
import type { Color } from '../../../theme/theme.ts';
import { type View, viewOf } from '../../../view/view.ts';
import type { EventContext, Widget } from '../../../view/widget.ts';
import { decorate, type ViewProps } from '../../../widgets/box.ts';
import { focusRing } from '../../../widgets/focus-ring.ts';
import { drawIcon } from '../../../widgets/icon.ts';
import { scrollbars } from '../../../widgets/scrollbar.ts';

export interface Span {
  readonly text: string;
  readonly color?: Color;
  readonly font?: Font;
}

export interface ListItem {
  readonly key: string;
  /** Drawn on one line, for as far as they fit. */
  readonly spans: readonly Span[];
  /** In a tree, counted from 1. */
  readonly level?: number;
  /** In a tree, of an item that has children. */
  readonly expanded?: boolean;
}

export interface ListProps<Msg> extends ViewProps {
  readonly id: string;
  readonly label: string;
  readonly items: readonly ListItem[];
  readonly selected: string | undefined;
  readonly autofocus?: boolean;
  onSelect(this: void, key: string): Msg;
  /** Makes it a tree. */
  onExpand?(this: void, key: string, expanded: boolean): Msg;
  /** Sent for a click or Enter. */
  onActivate?(this: void, key: string): Msg;
}

type Props = ListProps<unknown>;

interface RowProps extends Pick<Props, 'onSelect' | 'onExpand' | 'onActivate'> {
  readonly item: ListItem;
  readonly index: number;
  readonly width: number;
  readonly isSelected: boolean;
  readonly isCursor: boolean;
  readonly showsCursor: boolean;
}

export const ROW_HEIGHT = 28;
const PADDING = 12;
const INDENT = 14;
const TWISTY = 18;
const GAP = 8;

function textStart({ level }: ListItem): number {
  return level === undefined ? PADDING : PADDING / 2 + (level - 1) * INDENT + TWISTY;
}

const listRow: Widget<RowProps> = {
  layout: ({ index, width }) => ({ place: { x: 0, y: index * ROW_HEIGHT, width, height: ROW_HEIGHT } }),
  paint({ item, isSelected, showsCursor }, cx) {
    const background = isSelected ? 'accentSoft' : cx.hovered ? 'surface' : undefined;
    const commands: DrawCommand[] = decorate({ background }, cx);
    let x = textStart(item);
    if (item.expanded !== undefined)
      commands.push(
        drawIcon(item.expanded ? ChevronDown : ChevronRight, { x: x - TWISTY, y: 7 }, cx.color('muted'), 14),
      );
    for (const { text: whole, color = 'text', font = FONTS.body } of item.spans) {
      const room = cx.size.width - PADDING - x;
      if (whole === '' || room < 3 * GAP) continue;
      const text = cx.text.fit(whole, font, room);
      const width = cx.text.width(text, font);
      commands.push({ type: 'text', text, font, color: cx.color(color), x, y: 0, width, height: ROW_HEIGHT });
      x += Math.ceil(width) + GAP;
    }
    return showsCursor ? [...commands, focusRing(cx, { ...EMPTY_RECT, ...cx.size }, 3, 0)] : commands;
  },
  semantics: ({ item: { spans, level, expanded }, isSelected, isCursor, onExpand }) => ({
    role: onExpand ? 'treeitem' : 'option',
    text: spans.flatMap(({ text }) => text || []).join(' '),
    level,
    expanded,
    selected: isSelected,
    inner: true,
    active: isCursor,
    actions: expanded === undefined ? ['activate', 'select'] : ['activate', 'select', expanded ? 'collapse' : 'expand'],
  }),
  event({ item, onSelect, onExpand, onActivate }, event, cx) {
    const action = event.type === 'action' ? event.action.type : undefined;
    const isOnTwisty = event.type === 'pointer-down' && Math.abs(textStart(item) - TWISTY / 2 - event.x) < TWISTY / 2;
    if (onExpand && item.expanded !== undefined && (isOnTwisty || action === 'expand' || action === 'collapse'))
      cx.send(onExpand(item.key, !item.expanded));
    else if (event.type === 'pointer-down' || action === 'activate') cx.send((onActivate ?? onSelect)(item.key));
    else if (action === 'select' || action === 'focus') cx.send(onSelect(item.key));
    else return false;
    return true;
  },
};

const widget: Widget<Props> = {
  layout: (props, cx) => ({
    ...props,
    scrollAxis: 'vertical',
    extent: { width: 0, height: props.items.length * ROW_HEIGHT },
    backdrop: cx.color('background'),
  }),
  behavior: ({ autofocus }) => ({ focusable: true, autofocus }),
  children(props, { cover, focusVisible }) {
    const { items, selected, onSelect, onExpand, onActivate } = props;
    const cursor = Math.max(0, selectedIndex(props));
    const [start, end] = [Math.floor(cover.y / ROW_HEIGHT), Math.ceil((cover.y + cover.height) / ROW_HEIGHT)];
    const rows = items.flatMap((item, index) => {
      const isCursor = index === cursor;
      // The row with the cursor stays mounted wherever the viewport goes, so that it keeps the focus.
      if (!isCursor && (index < start || index >= end)) return [];
      const state = { isSelected: item.key === selected, isCursor, showsCursor: isCursor && focusVisible };
      return viewOf(listRow, {
        key: item.key,
        item,
        index,
        width: cover.width,
        ...state,
        onSelect,
        onExpand,
        onActivate,
      });
    });
    return [...rows, ...scrollbars()];
  },
  semantics: ({ label, onExpand }) => ({ role: onExpand ? 'tree' : 'listbox', label }),
  event: (props, event, cx) =>
    event.type === 'key' && !event.ctrl && !event.meta && !event.alt && pressKey(props, event, cx),
};

/** A list or a tree with one selected row. It is one Tab stop, and renders only the rows near the viewport. */
export function list<const Msg>(props: ListProps<Msg>): View<Msg> {
  return viewOf<Props, undefined, Msg>(widget, props);
}

function selectedIndex({ items, selected }: Props): number {
  return items.findIndex(({ key }) => key === selected);
}

function pressKey(props: Props, { key }: KeyInput, cx: EventContext<undefined>): boolean {
  const { items, onSelect, onExpand, onActivate = onSelect } = props;
  const at = selectedIndex(props);
  const item = items[Math.max(0, at)];
  if (!item) return false;
  if (key === 'Enter' || key === ' ') {
    cx.send(onActivate(item.key));
    return true;
  }
  if (onExpand && item.expanded !== undefined && key === (item.expanded ? 'ArrowLeft' : 'ArrowRight')) {
    cx.send(onExpand(item.key, !item.expanded));
    return true;
  }
  const { y, height } = cx.viewport;
  const page = Math.max(1, Math.floor(height / ROW_HEIGHT) - 1);
  const targets: Readonly<Record<string, number | undefined>> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    PageUp: at - page,
    PageDown: at + page,
    Home: 0,
    End: items.length - 1,
    ArrowRight: item.expanded ? at + 1 : undefined,
    ArrowLeft: onExpand && items.findLastIndex(({ level = 0 }, index) => index < at && level < (item.level ?? 0)),
  };
  const target = targets[key];
  if (target === undefined) return false;
  const index = clamp(target, 0, items.length - 1);
  cx.send(onSelect((items[index] ?? item).key));
  cx.scrollTo({ y: offsetShowing(y, height, index * ROW_HEIGHT, ROW_HEIGHT) });
  return true;
}
