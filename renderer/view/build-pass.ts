import { equal } from '../../shared/equal.ts';
import { LIMITS } from '../../shared/limits.ts';
import { doublingsOf } from '../layout/unsized.ts';
import { expectChildren, releaseYoga } from '../layout/yoga-sync.ts';
import { checkedDirection } from '../text/locale.ts';
import type { Theme } from '../theme/theme.ts';
import { type Node, Pass } from './node.ts';
import type { Tree } from './tree.ts';
import { chain, type Child, type View, type WidgetView } from './view.ts';
import { isEditOf } from './widget-names.ts';

const LATER_PASSES = Pass.layout | Pass.paint | Pass.semantics;
const NO_BEHAVIOR = {};

const TOO_DEEP = `Views may be nested ${LIMITS.viewDepth} deep. Show a deep hierarchy with a tree.`;
const TOO_MANY = `A window may have ${LIMITS.nodes.toLocaleString('en')} views. Show long data with a virtual list or a table.`;
const TOO_LOOSE = `Over ${LIMITS.unsizedContainers} rows and columns that take their width from their content are nested, which takes too long to lay out. Give them a \`width\`, or \`grow\` in a row, or \`alignSelf: 'stretch'\` in a column.`;

/** Asks each dirty widget for its children, and reconciles them with the retained nodes by key. */
export function buildPass(tree: Tree): void {
  const { root, nextUid } = tree;
  if (root.dirty & Pass.build) rebuild(root);
  for (const child of root.children) {
    // The program's view comes first. There must be room after it for the error panel.
    const refusal = visit(child, 1, 0, child === root.children[0] ? LIMITS.nodes : Infinity);
    if (refusal === undefined) continue;
    abandon(child, nextUid);
    tree.host.fail(new Error(refusal));
  }
  root.take(Pass.build);
}

export function unmount(node: Node): void {
  node.mounted = false;
  node.tree.size--;
  // First, so that the children have no parent in Yoga to be taken out of.
  releaseYoga(node);
  for (const child of node.children) unmount(child);
  node.context.loads?.sweep();
  node.context.cancelWake?.();
  node.context.transitions?.stop();
  if (node.isOverlay) listOverlay(node, false);
}

/** Stops at the first node that passes a limit, and says which. `unsized` counts the containers around it that Yoga must measure. */
function visit(node: Node, depth: number, unsized: number, maxNodes: number): string | undefined {
  if (!(node.pending & Pass.build)) return undefined;
  if (node.dirty & Pass.build) rebuild(node);
  if (node.tree.size > maxNodes) return TOO_MANY;
  if (node.children.length > 0) {
    const within = node.layout.place ? 0 : unsized + doublingsOf(node);
    if (depth >= LIMITS.viewDepth || within > LIMITS.unsizedContainers) {
      dropChildren(node, 0);
      return depth >= LIMITS.viewDepth ? TOO_DEEP : TOO_LOOSE;
    }
    for (const child of node.children) {
      const refusal = visit(child, depth + 1, within, maxNodes);
      if (refusal !== undefined) return refusal;
    }
  }
  // Cleared last, so that marking a child on the way down stops here and does not climb to the root.
  node.take(Pass.build);
  return undefined;
}

/** Drops the nodes that a refused build has made, so that no later pass pays for them, and leaves the rest of it undone. */
function abandon(node: Node, firstUid: number): void {
  dropChildren(node, firstUid);
  for (const child of node.children) abandon(child, firstUid);
  node.take(Pass.build);
}

function dropChildren(node: Node, firstUid: number): void {
  const gone = node.children.filter(({ uid }) => uid >= firstUid);
  if (gone.length === 0) return;
  node.children = node.children.filter(({ uid }) => uid < firstUid);
  node.inPlace = undefined;
  for (const child of gone) unmount(child);
  node.mark(LATER_PASSES);
}

function rebuild(node: Node): void {
  const { widget, props, context, tree } = node;
  const { layout, behavior, isOverlay, direction } = node;
  node.direction = node.parent?.direction ?? tree.locale.direction;
  tree.guard(() => {
    node.layout = widget.layout(props, context);
    node.isOverlay = node.layout.place === 'window' && node.parent !== undefined;
    if (node.layout.dir) node.direction = checkedDirection(node.layout.dir);
    node.behavior = widget.behavior?.(props, context) ?? NO_BEHAVIOR;
    const children = widget.children?.(props, context);
    const [first] = children ?? [];
    const handsOn = widget.wraps && node.given && first;
    if (children)
      reconcile(node, handsOn ? children.with(0, { ...first, given: { ...first.given, ...node.given } }) : children);
  }, undefined);
  context.loads?.sweep();
  node.mark(LATER_PASSES);

  const hasToggled = !node.behavior.hidden !== !behavior.hidden;
  if (node.parent && (hasToggled || node.isOverlay !== isOverlay)) node.parent.inPlace = undefined;
  if (node.isOverlay !== isOverlay) listOverlay(node, node.isOverlay);
  if (hasToggled) for (const each of node.walk(true)) if (each.isOverlay) listOverlay(each, true);
  // The parent lays out only the children that are not placed, and a child's default for shrinking follows its parent.
  if (node.layout.platformView && !layout.platformView) for (const each of node.path()) each.holdsPlatformView = true;
  if (!node.layout.place !== !layout.place) node.parent?.mark(Pass.layout);
  if (node.layout.direction !== layout.direction || node.layout.stretches !== layout.stretches)
    for (const child of node.children) child.mark(Pass.layout);
  if (node.direction !== direction) for (const child of node.children) child.mark(Pass.build);
  tree.focus.notice(node, behavior);
}

function reconcile(parent: Node, views: readonly Child<unknown>[]): void {
  if (views.length > LIMITS.nodes) throw new Error(TOO_MANY);
  const previous = parent.children;
  const children: Node[] = [];
  const gone: Node[] = [];
  /** How many old nodes have been matched in their order. While all have, there is nothing to look up. */
  let inStep = 0;
  let unused: Map<string | number, Node> | undefined;
  let taken: Set<string | number> | undefined;
  for (let index = 0; index < views.length; index++) {
    const view = views[index];
    if (!view) continue;
    let slot = view.key ?? index;
    let old = unused ? undefined : previous[inStep];
    if (old?.slot === slot) inStep++;
    else {
      if (inStep < previous.length) unused ??= new Map(previous.slice(inStep).map((node) => [node.slot, node]));
      if (view.key !== undefined) taken ??= new Set(children.map((node) => node.slot));
      // Of siblings with one key, the later ones go by position.
      if (taken?.has(slot)) slot = index;
      taken?.add(slot);
      old = unused?.get(slot);
      unused?.delete(slot);
    }
    const node = old && keeps(old, view) ? old : parent.tree.guard(() => update(parent, old, view), old);
    if (old && node !== old) gone.push(old);
    if (!node) continue;
    if (node !== old) parent.tree.size++;
    node.slot = slot;
    children.push(node);
  }
  if (equal(children, previous, 1)) return;
  expectChildren(parent, children);
  parent.children = children;
  parent.inPlace = undefined;
  for (const node of [...gone, ...(unused?.values() ?? previous.slice(inStep))]) unmount(node);
  if (parent.tree.overlays.length > 1) sortOverlays(parent.tree);
}

/** Gives a node a view if it shows that already. A memo is not rendered again for another `mapView` around it. */
function keeps(node: Node, view: View<unknown>): boolean {
  if (node.theme !== node.tree.theme || !isSameMemo(node.source, view)) return false;
  node.source = view;
  return true;
}

/** The node for a view: the old one, marked if its props have changed, or else a new one. */
function update(parent: Node, old: Node | undefined, source: View<unknown>): Node {
  const { theme } = parent.tree;
  const view = render(source, theme);
  const { widget, props } = view;
  // A memo that has no key is matched by its position, which another item may have taken.
  const innerKey = source.key === undefined ? view.key : undefined;
  const isKept = old && old.innerKey === innerKey && (old.widget === widget || isEditOf(old.widget, widget));
  const node = isKept ? old : parent.tree.createNode(parent, view);
  if (node !== old || node.widget !== widget || !equal(node.props, props, 1)) {
    if (widget.state)
      node.state = widget.state(props, node === old ? { props: node.props, state: node.state } : undefined);
    node.widget = widget;
    node.props = props;
    node.mark(Pass.build);
  }
  if (!equal(node.given, view.given)) node.mark(widget.wraps ? Pass.build : Pass.semantics);
  node.given = view.given;
  node.source = source;
  node.theme = theme;
  node.id = (widget.wraps ? undefined : view.given?.id) ?? view.id;
  node.innerKey = innerKey;
  node.innerMap = view === source ? undefined : view.map;
  return node;
}

function isSameMemo(a: View<unknown>, b: View<unknown>): boolean {
  if (a === b) return true;
  if (!(isView(b) && 'render' in a && 'render' in b) || a.render !== b.render) return false;
  return equal(a.inputs, b.inputs, 1) && equal(a.given, b.given);
}

/** What a memo renders, with the semantics that it is given but without its own `map`. */
function render(view: View<unknown>, theme: Theme): WidgetView {
  if (!isView(view)) throw new TypeError(notAView(view));
  if ('widget' in view) return view;
  const inner = view.render(...((view.inputs ?? [theme]) as never[]));
  const rendered = render(inner, theme);
  const map = rendered === inner ? inner.map : chain(rendered.map, inner.map);
  if (map === rendered.map && !view.given) return rendered;
  return { ...rendered, map, given: view.given ? { ...rendered.given, ...view.given } : rendered.given };
}

/** `casement dev` checks no types. */
function isView(view: unknown): boolean {
  return typeof view === 'object' && view !== null && ('widget' in view || 'render' in view);
}

function notAView(view: unknown): string {
  if (Array.isArray(view))
    return 'An array is not a view. Spread it among the children, or put it in a row or a column.';
  if (typeof view === 'string' || typeof view === 'number')
    return `A ${typeof view} is not a view. Show it with text().`;
  return `Expected a view, and got ${view === null ? 'null' : typeof view}.`;
}

function listOverlay(node: Node, listed: boolean): void {
  const { tree } = node;
  const others = tree.overlays.filter((overlay) => overlay !== node);
  // It has missed any resize while it was hidden.
  if (listed) node.mark(Pass.layout);
  tree.overlays = listed && !node.isHidden ? [...others, node] : others;
  if (listed) sortOverlays(tree);
  tree.root.touch(LATER_PASSES);
}

function sortOverlays(tree: Tree): void {
  tree.overlays = tree.overlays.toSorted((a, b) => {
    const [pathA, pathB] = [a.path().reverse(), b.path().reverse()];
    const [isFrontA, isFrontB] = [pathA, pathB].map((path) => path.some(({ behavior }) => behavior.besideModal));
    if (isFrontA !== isFrontB) return isFrontA ? 1 : -1;
    const depth = pathA.findIndex((node, index) => node !== pathB[index]);
    const [branchA, branchB] = [pathA[depth], pathB[depth]];
    if (!branchA?.parent || !branchB) return pathA.length - pathB.length;
    return branchA.parent.children.indexOf(branchA) - branchA.parent.children.indexOf(branchB);
  });
}
