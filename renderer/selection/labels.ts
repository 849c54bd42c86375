import type { Point, Rect } from '../../shared/geometry.ts';
import type { NodeSpec, Role } from '../../shared/semantics.ts';
import { hitTest } from '../input/hit-test.ts';
import { rectInWindow } from '../view/in-window.ts';
import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { SelectableText } from '../view/widget.ts';

/** A press on these works the control, and so selects nothing. */
const CONTROLS: ReadonlySet<Role> = new Set([
  'button',
  'checkbox',
  'combobox',
  'grid',
  'listbox',
  'menu',
  'menubar',
  'option',
  'radio',
  'radiogroup',
  'slider',
  'spinbutton',
  'switch',
  'tab',
  'tablist',
  'tree',
  'treegrid',
]);

/** Boxes this far apart in a row are columns, and not words. */
const COLUMN_GAP = 16;

/** Whether nothing in a node can be selected. */
function isClosed(node: Node): boolean {
  const { behavior, published, widget, tree } = node;
  // A node that has just been built has published nothing yet.
  const fresh = (): Partial<NodeSpec> => ({ ...widget.semantics?.(node.props, node.context), ...node.given });
  const { role = 'generic', dragRegion, actions } = (published ? published.semantics : tree.guard(fresh, {})) ?? {};
  const isControl = CONTROLS.has(role) || behavior.takesText || actions?.includes('activate');
  return !(behavior.selectable ?? !(isControl || dragRegion || behavior.besideModal));
}

/** Whether a node is outside all controls and drag regions. A dialog stands apart from whatever holds its view. */
export function allowsSelection(node: Node | undefined): boolean {
  return !node || (!isClosed(node) && allowsSelection(node.container));
}

export function selectableOf(node: Node): SelectableText | undefined {
  const { widget, props, context, tree } = node;
  return widget.selectable && tree.guard(() => widget.selectable?.(props, context), undefined);
}

/** The text that can be selected now, in reading order. */
export function labelsOf(tree: Tree): Map<Node, SelectableText> {
  const labels = new Map<Node, SelectableText>();
  const visit = (node: Node): void => {
    if (node.behavior.hidden || isClosed(node)) return;
    const label = selectableOf(node);
    // An empty label counts only as an empty cell.
    if (!label) node.children.forEach(visit);
    else if (label.text !== '' || node.layout.width !== undefined) labels.set(node, label);
  };
  visit(tree.focus.modal ?? tree.root);
  return labels;
}

/** The label that a point means: in the smallest box around it that has any, the nearest on its line. */
export function nearestLabel(tree: Tree, labels: readonly Node[], point: Point): Node | undefined {
  const box = hitTest(tree.root, point, (node) => !node.isOverlay) ?? tree.root;
  for (const around of box.path()) {
    let best: { readonly node: Node; readonly dx: number; readonly dy: number } | undefined;
    for (const node of labels) {
      if (!node.isWithin(around)) continue;
      const { x, y, width, height } = rectInWindow(node);
      const [dx, dy] = [distance(point.x, x, width), distance(point.y, y, height)];
      if (!best || dy < best.dy || (dy === best.dy && dx < best.dx)) best = { node, dx, dy };
    }
    if (best) return best.node;
  }
  return undefined;
}

/** The parts of labels as one text: a line for each row, with a space between its words and a tab between its columns. */
export function joinLabels(parts: readonly { readonly node: Node; readonly text: string }[]): string {
  return parts
    .map(({ node, text }, index) => {
      const before = parts[index - 1];
      const separator = before ? separatorOf(before.node, node) : '';
      const hasSpace = /^\s/.test(text) || /\s/.test(before?.text.at(-1) ?? '');
      return separator === ' ' && hasSpace ? text : separator + text;
    })
    .join('');
}

function separatorOf(first: Node, second: Node): string {
  const [a, b] = [rectInWindow(first), rectInWindow(second)];
  if (gapBetween(a, b, 'y', 'height') > -1) return '\n';
  const cell = first.path().findLast((node) => !second.isWithin(node))?.layout;
  const isColumn = cell?.width !== undefined || cell?.grow || gapBetween(a, b, 'x', 'width') >= COLUMN_GAP;
  return isColumn ? '\t' : ' ';
}

function gapBetween(a: Rect, b: Rect, start: 'x' | 'y', length: 'width' | 'height'): number {
  return Math.max(b[start] - a[start] - a[length], a[start] - b[start] - b[length]);
}

function distance(at: number, start: number, length: number): number {
  return Math.max(0, start - at, at - (start + length) + 0.5);
}
