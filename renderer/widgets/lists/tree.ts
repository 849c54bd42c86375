import { ChevronDown, ChevronRight } from 'lucide';
import type { NodeSpec } from '../../../shared/semantics.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf, withTheme } from '../../view/view.ts';
import type { WidgetEvent } from '../../view/widget.ts';
import { type KeySelection, moveGesture } from '../behavior/selection.ts';
import { row } from '../box.ts';
import { icon } from '../icon.ts';
import { text } from '../text.ts';
import { collection, INSET } from './collection.ts';
import { moveTo } from './list-events.ts';
import type { CollectionProps, Cx, ItemState, Props } from './list-props.ts';
import { ROW_PADDING } from './list-row.ts';
import type { Spot } from './locate.ts';
import { type TreeMove, treeMoves } from './tree-moves.ts';
import { INDENT, rowsOf, type TreeNode, type TreeRow } from './tree-rows.ts';

export interface TreeProps<
  Expanded,
  Selected = Expanded,
  Loaded = Expanded,
  Activated = Expanded,
  Moved = Expanded,
> extends CollectionProps<string> {
  readonly nodes: readonly TreeNode[];
  /** The keys of the branches that are open. */
  readonly expanded: { readonly value: ReadonlySet<string>; onChange(this: void, keys: ReadonlySet<string>): Expanded };
  readonly selection: KeySelection<string, Selected>;
  readonly disabled?: boolean;
  /** The user has opened a branch whose children are `unloaded`. It shows as loading until the model has them. */
  onLoad?(this: void, key: string): Loaded;
  /** For Enter and a double click, which otherwise open and close a branch. */
  onActivate?(this: void, key: string): Activated;
  /** Lets the user move nodes, by dragging and with Alt and an arrow. `moveNodes` applies the proposal. */
  onMove?(this: void, move: TreeMove): Moved;
}

type AnyTree = TreeProps<unknown>;

const CHEVRON = 16;

const itemKey = ({ node }: TreeRow): string => node.key;
const itemText = ({ node }: TreeRow): string => node.label;
const isDisabled = ({ node }: TreeRow): boolean => node.disabled === true;
const isLoading = ({ node, isOpen }: TreeRow): boolean => isOpen && node.children === 'unloaded';

function specOf(item: TreeRow): Partial<NodeSpec> {
  const { node, depth, place, siblings, isOpen } = item;
  return {
    level: depth + 1,
    position: place + 1,
    setSize: siblings.length,
    description: node.detail,
    expanded: node.children && isOpen,
    busy: isLoading(item) || undefined,
    actions: node.children && [isOpen ? 'collapse' : 'expand'],
  };
}

function renderItem(item: TreeRow, { selected, disabled }: ItemState): View {
  const { node, depth, isOpen } = item;
  return withTheme(({ strings }) => {
    const detail = isLoading(item) ? strings.loadingChildren : node.detail;
    return row({ align: 'center', gap: 6, paddingLeft: depth * INDENT }, [
      node.children ? icon({ size: 14, color: 'muted' }, isOpen ? ChevronDown : ChevronRight) : row({ width: 14 }, []),
      node.icon && icon({ color: disabled ? 'disabled' : selected ? 'accentText' : 'muted' }, node.icon),
      text({ lines: 1, grow: 1, color: disabled ? 'disabled' : 'text' }, node.spans ?? node.label),
      detail !== undefined && text({ lines: 1, shrink: 0, font: FONTS.caption, color: 'muted' }, detail),
    ]);
  });
}

/** A tree view on a virtual list. Give it a size, usually with `grow`. */
export function tree<
  const Expanded,
  const Selected = never,
  const Loaded = never,
  const Activated = never,
  const Moved = never,
>(
  props: TreeProps<Expanded, Selected, Loaded, Activated, Moved>,
): View<NoInfer<Expanded | Selected | Loaded | Activated | Moved>> {
  const { nodes, expanded, onMove } = props;
  const rows = rowsOf(nodes, expanded.value);
  return viewOf(collection, {
    ...props,
    role: 'tree',
    items: rows,
    itemKey,
    itemText,
    isDisabled,
    specOf,
    renderItem,
    heirOf: (item: TreeRow) => hiddenBy(item, expanded.value),
    moves: onMove && treeMoves(rows, onMove, (node) => opening(props, [node])),
    itemEvent: (index, event, cx, list) => handleRowEvent(props, rows, index, event, cx, list),
  });
}

/** The outermost closed branch around a row. */
function hiddenBy(item: TreeRow, expanded: ReadonlySet<string>): Spot | undefined {
  let spot;
  for (let at = item.parent; at; at = at.parent)
    if (!expanded.has(at.node.key)) spot = { key: at.node.key, index: at.index };
  return spot;
}

/** The messages that open some branches, and have their children loaded. */
function opening({ expanded, onLoad }: AnyTree, nodes: readonly TreeNode[]): unknown[] {
  const closed = nodes.filter(({ key, children, disabled }) => children && !disabled && !expanded.value.has(key));
  if (closed.length === 0) return [];
  const loads = closed.flatMap(({ key, children }) => (children === 'unloaded' && onLoad ? [onLoad(key)] : []));
  return [expanded.onChange(new Set([...expanded.value, ...closed.map(({ key }) => key)])), ...loads];
}

/** Whether an event opens or closes a branch. */
function toggles({ onActivate }: AnyTree, { depth, isOpen }: TreeRow, event: WidgetEvent): boolean {
  if (event.type === 'action') return event.action.type === (isOpen ? 'collapse' : 'expand');
  if (event.type === 'key')
    return event.key === (isOpen ? 'ArrowLeft' : 'ArrowRight') || (event.key === 'Enter' && !onActivate);
  if (event.type !== 'pointer-down') return false;
  // The chevron is small, so the room before it counts too.
  const x = event.x - INSET - depth * INDENT;
  return (x >= 0 && x < ROW_PADDING + CHEVRON) || (event.clicks === 2 && !onActivate);
}

function handleRowEvent(
  props: AnyTree,
  rows: readonly TreeRow[],
  index: number,
  event: WidgetEvent,
  cx: Cx,
  list: Props,
): boolean {
  const item = rows[index];
  const isShortcut = event.type === 'key' && !event.altGraph && (event.alt || event.ctrl || event.meta);
  if (!item || isShortcut) return false;
  const { node, isOpen, parent, siblings } = item;
  const { expanded } = props;
  if (node.children && toggles(props, item, event)) {
    moveTo(list, index, undefined, cx);
    if (isOpen) cx.send(expanded.onChange(new Set([...expanded.value].filter((key) => key !== node.key))));
    else for (const message of opening(props, [node])) cx.send(message);
    return true;
  }
  if (event.type !== 'key') return false;
  if (event.key === '*') {
    moveTo(list, index, undefined, cx);
    for (const message of opening(props, siblings)) cx.send(message);
    return true;
  }
  if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return false;
  let child = rows[index + 1];
  while (child && child.depth > item.depth && isDisabled(child)) child = rows[child.index + 1];
  const next = event.key === 'ArrowLeft' ? parent : child && child.depth > item.depth ? child : undefined;
  if (next) moveTo(list, next.index, moveGesture(event, cx.platform), cx);
  return true;
}
