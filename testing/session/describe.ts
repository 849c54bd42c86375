import { isPartial, type NodeSnapshot } from '../../shared/automation/snapshot.ts';
import type { Role, SemanticsAction } from '../../shared/semantics.ts';
import { isHeaderRow, isInert, type Item } from './outline.ts';
import { quote } from './quote.ts';

const FLAGS = ['focused', 'disabled', 'selected', 'readOnly', 'required', 'invalid', 'busy', 'modal'] as const;

const TEXT_ROLES: readonly Role[] = ['textbox', 'searchbox', 'combobox'];
const RANGE_ROLES: readonly Role[] = ['slider', 'spinbutton'];
const ITEM_ROLES: readonly Role[] = ['row', 'gridcell', 'rowheader', 'option', 'tab', 'treeitem', 'radio'];
const PRESSED_ROLES: readonly Role[] = ['button', 'link', 'checkbox', 'switch', 'columnheader', 'menuitem'];

const UNIVERSAL: ReadonlySet<SemanticsAction['type']> = new Set(['focus', 'scroll']);

/** The roles for which an action goes without saying. */
const IMPLIED: Partial<Record<SemanticsAction['type'], readonly Role[]>> = {
  activate: [...PRESSED_ROLES, ...ITEM_ROLES],
  select: ITEM_ROLES,
  'show-menu': TEXT_ROLES,
  'set-text': TEXT_ROLES,
  'set-selection': TEXT_ROLES,
  'set-value': RANGE_ROLES,
  increment: RANGE_ROLES,
  decrement: RANGE_ROLES,
};

type Part = string | false | undefined;

/** An item's line: its role, name, address, and whatever differs from the default. */
export function describe(item: Item, maxText: number): string {
  const { node, address, cells } = item;
  const head = words([
    node.role,
    node.name !== '' && quote(node.name, maxText),
    (node.id !== undefined || !isInert(node)) && address,
    ...statesOf(node, maxText),
    ...totalsOf(item),
  ]);
  const cellTexts = cells.map((cell, index) => {
    const { columnIndex, name } = cell;
    const follows = columnIndex === undefined || columnIndex === (cells[index - 1]?.columnIndex ?? 0) + 1;
    const states = words(statesOf({ ...cell, disabled: cell.disabled && !node.disabled }, maxText));
    return words([`${follows ? '' : `${columnIndex}=`}${quote(name, maxText)}`, states && `[${states}]`]);
  });
  return cells.length === 0 ? head : `${head}${isHeaderRow(node) ? ' header' : ''}: ${cellTexts.join('|')}`;
}

function words(parts: readonly Part[]): string {
  return parts.filter(Boolean).join(' ');
}

function statesOf(node: NodeSnapshot, maxText: number): Part[] {
  const { role, name, text, value, editing, checked, expanded, range } = node;
  const field = (label: string, content: string | undefined): Part =>
    content && content !== name && `${label}=${quote(content, maxText)}`;
  const { anchor = 0, head = 0 } = editing?.selection ?? {};
  const actions = node.actions.filter((type) => !UNIVERSAL.has(type) && !IMPLIED[type]?.includes(role));
  return [
    field('text', text),
    // Even the mask of a password would give its length away.
    ...(editing?.isPassword
      ? ['password', value && 'filled']
      : [value && `value=${quote(value, maxText)}`, anchor !== head && `selection=${anchor}-${head}`]),
    isPartial(node) && `from=${editing?.multiline?.from} length=${editing?.multiline?.length}`,
    !value && field('placeholder', node.placeholder),
    field('description', node.description),
    ...FLAGS.map((flag) => node[flag] && flag),
    checked && (checked === 'mixed' ? 'mixed' : 'checked'),
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    node.level !== undefined && `level=${node.level}`,
    node.sort,
    range && words([range.now !== undefined && `now=${range.now}`, `range=${range.min}..${range.max}`]),
    field('shortcut', node.shortcut),
    actions.length > 0 && `actions=${actions.join(',')}`,
  ];
}

/** How much there is, and which part of it shows. Rows are counted without the header, as a user counts them. */
function totalsOf({ node: { rowCount, columnCount, scroll, bounds, children } }: Item): Part[] {
  const headers = children.filter(isHeaderRow).length;
  const shown = children.flatMap((row) => (row.visible && !isHeaderRow(row) ? (row.rowIndex ?? []) : []));
  const scrolled = (axis: 'x' | 'y', side: 'width' | 'height'): Part => {
    const end = Math.round((scroll?.extent[side] ?? 0) - bounds[side]);
    return scroll && end > 0 && `${axis}=${Math.round(scroll.offset[axis])}/${end}`;
  };
  return [
    rowCount !== undefined && `rows=${rowCount - headers}`,
    shown.length > 0 &&
      shown.length < (rowCount ?? 0) - headers &&
      `showing=${Math.min(...shown) - headers}-${Math.max(...shown) - headers}`,
    columnCount !== undefined && `columns=${columnCount}`,
    scrolled('x', 'width'),
    scrolled('y', 'height'),
  ];
}
