import type { Node as YogaNode } from 'yoga-layout/load';
import { EMPTY_RECT, type Point, type Rect, sameRect } from '../../shared/geometry.ts';
import { Input, type Node, Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { placeChildren } from './arrange.ts';
import { isPlacedFromRight, mirrorOnPixels } from './mirror.ts';
import { updateScroll } from './scrolling.ts';
import { syncYoga } from './yoga-sync.ts';

/** Gives every node its bounds, on device pixels. It visits only what changed and what that moved. */
export function layoutPass(tree: Tree): void {
  sync(tree.root);
  position(tree.root, EMPTY_RECT);
}

function sync(node: Node): void {
  if (node.dirty & Pass.layout) syncYoga(node);
  for (const child of node.children) {
    if (!(child.pending & Pass.layout)) continue;
    sync(child);
    if (!node.widget.arrange || !child.yoga?.isDirty()) continue;
    // Yoga does not know that arranged children belong to their parent.
    child.sizes = undefined;
    node.yoga?.markDirty();
  }
}

function position(node: Node, parentResidue: Point): void {
  const { yoga, layout } = node;
  const isPending = (node.pending & Pass.layout) !== 0;
  node.take(Pass.layout);

  let moved = false;
  if (layout.place) {
    if (!isPending) return;
    place(node, layout.place);
  } else if (yoga) {
    moved = adopt(node, yoga, parentResidue);
  }

  const hasNewLayout = yoga?.hasNewLayout() ?? false;
  if (!isPending && !moved && !hasNewLayout) return;
  yoga?.markLayoutSeen();
  const rearranges = node.widget.arrange && (moved || hasNewLayout || node.corners.length !== node.children.length);
  if (rearranges) node.corners = placeChildren(node);
  node.children.forEach((child, index) => {
    if (moved || hasNewLayout || rearranges || child.pending & Pass.layout)
      position(child, node.corners[index] ?? node.residue);
  });
  updateScroll(node);
  if (node.direction === 'rtl') mirrorChildren(node);
}

/** Comes last, because the right edge of scrolling content is known only once the children have been laid out. */
function mirrorChildren({ children, bounds, scroll, tree }: Node): void {
  for (const child of children) {
    if (!isPlacedFromRight(child)) continue;
    const { width } = scroll && child.layout.pin !== 'fixed' ? scroll.viewport.extent : bounds;
    moveTo(child, mirrorOnPixels({ ...child.bounds, x: child.start }, width, tree.metrics.scale));
  }
}

function place(node: Node, where: Rect | 'window'): void {
  const { metrics } = node.tree;
  const { scale } = metrics;
  const { x, y, width, height } = where === 'window' ? { ...metrics, x: 0, y: 0 } : where;
  node.residue = EMPTY_RECT;
  if (node.layout.fitsHeight && node.yoga) {
    node.yoga.calculateLayout(round((x + width) * scale) - round(x * scale), undefined);
    setBounds(node, x * scale, y * scale, width * scale, node.yoga.getComputedHeight());
    return;
  }
  const device = setBounds(node, x * scale, y * scale, width * scale, height * scale);
  node.yoga?.calculateLayout(device.width, device.height);
}

/** Takes a node's bounds from Yoga, and says whether its children must round anew. */
function adopt(node: Node, yoga: YogaNode, parentResidue: Point): boolean {
  const { left, top, width, height } = yoga.getComputedLayout();
  const x = left + parentResidue.x;
  const y = top + parentResidue.y;
  const device = setBounds(node, x, y, width, height);
  const residue = { x: x - device.x, y: y - device.y };
  const moved = residue.x !== node.residue.x || residue.y !== node.residue.y;
  node.residue = residue;
  return moved;
}

/** Rounds each edge, so that neighbours neither overlap nor leave a gap. Returns the result in device pixels. */
function setBounds(node: Node, left: number, top: number, width: number, height: number): Rect {
  const { scale } = node.tree.metrics;
  const x = round(left);
  const y = round(top);
  const device = { x, y, width: round(left + width) - x, height: round(top + height) - y };
  node.start = x / scale;
  moveTo(node, {
    x: isPlacedFromRight(node) ? node.bounds.x : node.start,
    y: y / scale,
    width: device.width / scale,
    height: device.height / scale,
  });
  return device;
}

function moveTo(node: Node, bounds: Rect): void {
  if (sameRect(bounds, node.bounds)) return;
  const resized = bounds.width !== node.bounds.width || bounds.height !== node.bounds.height;
  node.bounds = bounds;
  if (resized) node.notify(Input.size);
  if (resized) node.parent?.notify(Input.childSize);
  if (resized) node.mark(Pass.paint | Pass.semantics);
  else node.touch(Pass.paint | Pass.semantics);
}

/** Centring often lands on half a pixel. The nudge keeps Yoga's single-precision noise from choosing the side. */
function round(value: number): number {
  return Math.floor(value + 0.51);
}
