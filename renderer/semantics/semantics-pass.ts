import { overlaps, sameRect, translate } from '../../shared/geometry.ts';
import type { Role, SemanticsNodeId } from '../../shared/semantics.ts';
import { mirror } from '../layout/mirror.ts';
import { type Node, Pass } from '../view/node.ts';
import type { Semantics } from '../view/widget.ts';
import { keyOf, type SemanticTree } from './semantic-tree.ts';

/** What a node last gave its nearest semantic ancestor. */
export interface Published {
  readonly semantics: Semantics | undefined;
  /** Its own key if it has a semantic node, or else the keys of its descendants that do. */
  readonly keys: readonly SemanticsNodeId[];
  /** Where its parent was within that ancestor. */
  readonly x: number;
  readonly y: number;
}

/** Roles that stand for all that is drawn inside them, if they have a name of their own. */
const LEAF_ROLES: ReadonlySet<Role> = new Set([
  'button',
  'checkbox',
  'img',
  'link',
  'menuitem',
  'menuitemcheckbox',
  'menuitemradio',
  'meter',
  'option',
  'progressbar',
  'radio',
  'searchbox',
  'separator',
  'slider',
  'spinbutton',
  'switch',
  'tab',
  'textbox',
]);

/** How much of a scroll view is brought up to date. With `viewport`, rows out of view are left if they have not moved. */
export type Reach = 'all' | 'cover' | 'viewport';

interface Run {
  readonly into: SemanticTree;
  readonly reach: Reach;
  /** The nodes that have been passed over. */
  readonly later: Node[];
}

/**
 * Writes the nodes that changed or moved into the semantic tree. Those that are there already and lie
 * beyond `reach` stay as they were, and stay marked.
 */
export function semanticsPass(root: Node, into: SemanticTree, reach: Reach = 'all'): void {
  const later: Node[] = [];
  visit(root, { into, reach, later }, 0, 0);
  for (const { parent } of later) parent?.touch(Pass.semantics);
}

function visit(node: Node, run: Run, x: number, y: number): readonly SemanticsNodeId[] {
  const last = node.published;
  // The keys leave the tree together, if the node is hidden or comes within a leaf.
  const first = last?.keys[0];
  if (!last || (first !== undefined && !run.into.get(first))) return publish(node, run, x, y);
  if (!(node.pending & Pass.semantics) && last.x === x && last.y === y) return last.keys;
  const canWait = run.reach === 'cover' ? isFar(node) : run.reach === 'viewport' && isRowOutOfView(node, run.into);
  if (!canWait) return publish(node, run, x, y);
  run.later.push(node);
  return last.keys;
}

/** A layer is never far, because its tiles are mounted in its element. */
function isFar(node: Node): boolean {
  if (node.picture?.layered ?? true) return false;
  let top = 0;
  for (let each: Node | undefined = node; each && !each.layout.pin; each = each.container) {
    top += each.bounds.y;
    const cover = each.container?.scroll?.cover;
    if (cover) return top > cover.y + cover.height || top + node.bounds.height < cover.y;
  }
  return false;
}

function isRowOutOfView(node: Node, into: SemanticTree): boolean {
  const { parent, bounds, layout, picture, tree } = node;
  const viewport = parent?.scroll?.viewport;
  if (!viewport || !layout.place || (picture?.layered ?? true) || layout.pin || overlaps(bounds, viewport))
    return false;
  const published = into.get(keyOf(node))?.node.bounds;
  return published !== undefined && sameRect(published, bounds) && !tree.focus.node?.isWithin(node);
}

function collect(
  nodes: readonly Node[],
  run: Run,
  x: number,
  y: number,
  keys: SemanticsNodeId[] = [],
): SemanticsNodeId[] {
  for (const node of nodes) for (const key of visit(node, run, x, y)) keys.push(key);
  return keys;
}

function publish(node: Node, run: Run, x: number, y: number): readonly SemanticsNodeId[] {
  const { into } = run;
  const last = node.published;
  const { widget, props, context, bounds, layout, behavior, scroll } = node;
  const semantics =
    node.take(Pass.semantics) || !last
      ? withGiven(
          node.tree.guard(() => widget.semantics?.(props, context), undefined),
          node,
        )
      : last.semantics;

  // Whatever scrolls, clips or takes the focus needs an element in the shadow, even if it has nothing to say.
  const isStructural =
    !node.parent ||
    scroll ||
    node.holdsPlatformView ||
    layout.clipRadius !== undefined ||
    layout.pin === 'top' ||
    layout.pin === 'start' ||
    behavior.focusable ||
    behavior.modal ||
    stopsWheel(node);
  if (!semantics && !isStructural) {
    node.published = { semantics, keys: collect(node.visibleChildren, run, x + bounds.x, y + bounds.y), x, y };
    return node.published.keys;
  }

  const key = keyOf(node);
  const isTabStop = behavior.focusable && node.tree.focus.groups.isTabStop(node);
  const { parts = [], active = false, inner, ...spec }: Semantics = semantics ?? { role: 'generic' };
  let loose = node.visibleChildren;
  const pinned = loose.filter(isPinned);
  if (pinned.length > 0) loose = loose.filter((child) => !isPinned(child));
  const partKeys = parts.map(({ active: isActive = false, inner: isInner, holds, ...part }) => {
    const partKey = `${key}/${part.key}`;
    const drawn = node.isMirrored ? mirror(part.bounds, (scroll?.viewport.extent ?? bounds).width) : part.bounds;
    const held = holds === undefined ? undefined : loose.find(({ slot }) => slot === holds);
    if (held) loose = loose.filter((child) => child !== held);
    const children = held ? visit(held, run, -drawn.x, -drawn.y) : [];
    into.put(
      Object.assign(part, {
        key: partKey,
        bounds: drawn,
        children,
        focusable: isInner ? ('inner' as const) : undefined,
      }),
      node,
      isActive,
    );
    return partKey;
  });
  // `spec` is a copy already, and Node 20 takes ten times as long over fields that follow a spread.
  into.put(
    Object.assign(spec, {
      id: spec.id ?? node.id,
      key,
      bounds: translate(bounds, x, y),
      children:
        LEAF_ROLES.has(spec.role) && (spec.text ?? spec.label) !== undefined
          ? []
          : collect(loose, run, 0, 0, collect(pinned, run, 0, 0).concat(partKeys)),
      focusable:
        isTabStop || spec.focusHandle !== undefined
          ? 'tab'
          : behavior.focusable || inner || node === node.tree.focus.parked
            ? 'inner'
            : undefined,
      hasMenu: behavior.contextMenu || behavior.takesText ? true : undefined,
      modal: behavior.modal,
      language: node.parent ? undefined : node.tree.locale.language,
      clip: layout.clipRadius ?? (layout.platformView && 0),
      sticky: layout.pin === 'top' || undefined,
      stickyStart: layout.pin === 'start' || undefined,
      scroll: scroll && { offset: { x: scroll.viewport.x, y: scroll.viewport.y }, extent: scroll.viewport.extent },
    } as const),
    node,
    active,
  );
  node.published = { semantics, keys: [key], x, y };
  return node.published.keys;
}

/** What is pinned to the start is read first, although it is drawn last. */
function isPinned({ layout }: Node): boolean {
  return layout.pin === 'start';
}

/** Without an element, a wheel over a popup would reach the scroller behind it. */
function stopsWheel({ parent, widget }: Node): boolean {
  return parent?.isOverlay === true && !parent.behavior.passive && widget.event !== undefined;
}

/** What the caller has said of a view comes before what its widget says. */
function withGiven(own: Semantics | undefined, { given, widget }: Node): Semantics | undefined {
  if (!given || widget.wraps) return own;
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const actions =
    given.actions && own?.actions ? [...new Set([...own.actions, ...given.actions])] : (given.actions ?? own?.actions);
  return { role: given.label === undefined ? 'generic' : 'group', ...own, ...stated, actions };
}
