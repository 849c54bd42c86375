import {
  clamp,
  inflate,
  intersection,
  type Point,
  type Rect,
  sameRect,
  type Size,
  snap,
  stuckX,
  translate,
} from '../../shared/geometry.ts';
import { equal } from '../../shared/equal.ts';
import { alignToTiles } from '../paint/tile-grid.ts';
import { Input, type Node, Pass } from '../view/node.ts';
import type { Viewport } from '../view/widget.ts';
import { mirror, mirrorOnPixels } from './mirror.ts';

/** The compositor scrolls ahead of the runtime, so this much beyond the viewport is kept drawn. */
const OVERSCAN = 192;

/** The `keepPlace` functions that have had their turn. */
const applied = new WeakSet<object>();

interface ScrollView {
  readonly viewport: Viewport;
  /** The part of the content that has tiles. */
  readonly cover: Rect;
}

/** As it is drawn, so measured from the left of the content in either direction. */
export interface ScrollState extends ScrollView {
  /** The same, measured from the right. Only in a right-to-left layout. */
  readonly mirrored?: ScrollView;
  /** How far the content has scrolled sideways from where it starts. This is what a new layout keeps. */
  readonly start: number;
}

/** A node's scrolling in the terms of its own widget, or of a child's that is or is not mirrored. */
export function seenFromStart({ scroll, isMirrored }: Node, fromRight = isMirrored): ScrollView | undefined {
  return fromRight ? scroll?.mirrored : scroll;
}

/** Like `scrollTo`, with an offset in the terms of `seenFromStart`. */
export function scrollFromStart(node: Node, { x, y }: Partial<Point>, fromRight = node.isMirrored): boolean {
  const extent = node.scroll?.viewport.extent;
  return scrollTo(node, { x: fromRight && extent && x !== undefined ? fromOtherSide(node, x, extent) : x, y });
}

function fromOtherSide({ bounds, tree }: Node, x: number, extent: Size): number {
  return extent.width - bounds.width - snap(x, tree.metrics.scale);
}

/** Moves a scrolling node to an offset, or as near as its content allows. Says whether it moved. */
export function scrollTo(node: Node, offset: Partial<Point>): boolean {
  const before = node.scroll;
  if (before) setViewport(node, offset.x ?? before.viewport.x, offset.y ?? before.viewport.y, before.viewport.extent);
  return node.scroll !== before;
}

/** Follows a new layout, which may have changed the size of the viewport or of the content. */
export function updateScroll(node: Node): void {
  const { scrollAxis, extent, keepPlace } = node.layout;
  if (!scrollAxis) {
    node.scroll = undefined;
    return;
  }
  const { scale } = node.tree.metrics;
  const { width, height } = node.bounds;
  const content = extent ?? contentSize(node);
  const last = offsetForLayout(node);
  const kept = keepPlace && !applied.has(keepPlace) ? keepPlace(last) : last;
  if (keepPlace) applied.add(keepPlace);
  const { x = node.scroll?.start ?? 0, y = kept } = node.layout.scrollTo ?? {};
  if (node.layout.scrollTo) node.layout = { ...node.layout, scrollTo: undefined };
  const whole = {
    width: scrollAxis === 'vertical' ? width : Math.max(width, snap(content.width, scale)),
    height: scrollAxis === 'horizontal' ? height : Math.max(height, snap(content.height, scale)),
  };
  setViewport(node, node.isMirrored ? fromOtherSide(node, x, whole) : x, y, whole);
}

/** Where a node's corner is within the box of the node that it is drawn in. */
export function offsetInContainer({ bounds, container, layout }: Node): Point {
  const outer = layout.pin === 'start' ? container?.container?.scroll?.viewport : undefined;
  if (outer) return { x: stuckX(bounds, outer), y: bounds.y };
  const viewport = container?.scroll?.viewport;
  if (!viewport || layout.pin === 'fixed') return bounds;
  return { x: bounds.x - viewport.x, y: layout.pin === 'top' ? bounds.y : bounds.y - viewport.y };
}

export function offsetInWindow(node: Node): Point {
  const own = offsetInContainer(node);
  const outer = node.container ? offsetInWindow(node.container) : { x: 0, y: 0 };
  return { x: outer.x + own.x, y: outer.y + own.y };
}

/** The offset nearest to `offset` at which a span is in view. If the span is too long, its start is. */
export function offsetShowing(offset: number, viewLength: number, start: number, length: number): number {
  return Math.min(start, Math.max(offset, start + length - viewLength));
}

/** Scrolls every container of a node by as little as brings a part of its box into view, by default the whole. */
export function reveal(node: Node, part: Rect = { ...node.bounds, x: 0, y: 0 }, onlyNearest = false): void {
  const MARGIN = 8;
  for (let child = node, scroller = node.container; scroller; child = scroller, scroller = scroller.container) {
    if (!scroller.scroll) continue;
    const { x, y, width, height, extent } = scroller.scroll.viewport;
    const [inner, outer] = [offsetInWindow(node), offsetInWindow(scroller)];
    const target = inflate(
      translate(part, inner.x - outer.x + x, inner.y - outer.y + y),
      scroller.layout.scrollPadding ?? MARGIN,
    );
    const header = scroller.children.find(({ layout }) => layout.pin === 'top')?.bounds.height ?? 0;
    const start = scroller.isMirrored ? mirror(target, extent.width).x : target.x;
    const pinned = child.children.find(({ layout }) => layout.pin === 'start');
    const inset = pinned?.bounds.width ?? 0;
    const isPinned = pinned !== undefined && node.isWithin(pinned);
    scrollFromStart(scroller, {
      x: isPinned ? undefined : offsetShowing(scroller.scroll.start, width - inset, start - inset, target.width),
      y: child.layout.pin ? y : offsetShowing(y, height - header, target.y - header, target.height),
    });
    if (onlyNearest) return;
  }
}

/** The vertical offset that a new layout keeps, unless it has something new to show. */
function offsetForLayout(node: Node): number {
  const { layout, bounds, scroll, shown } = node;
  const band = (node.shown = layout.showing);
  const offset = scroll?.viewport.y ?? 0;
  if (!band) return offset;
  if (bounds.height !== scroll?.viewport.height) return band.y - (bounds.height - band.height) / 2;
  return band === shown ? offset : offsetShowing(offset, bounds.height, band.y, band.height);
}

function contentSize({ children }: Node): Size {
  let width = 0;
  let height = 0;
  for (const { bounds, start, layout, isOverlay } of children) {
    if (layout.pin || isOverlay) continue;
    width = Math.max(width, start + bounds.width);
    height = Math.max(height, bounds.y + bounds.height);
  }
  return { width, height };
}

function setViewport(node: Node, x: number, y: number, extent: Size): void {
  const { scale } = node.tree.metrics;
  const { width, height } = node.bounds;
  const viewport = {
    x: snap(clamp(x, 0, extent.width - width), scale),
    y: snap(clamp(y, 0, extent.height - height), scale),
    width,
    height,
    extent,
  };
  const cover = intersection(alignToTiles(inflate(viewport, OVERSCAN), scale), { x: 0, y: 0, ...extent });
  const mirrored =
    node.direction === 'rtl'
      ? { viewport: mirrorOnPixels(viewport, extent.width, scale), cover: mirrorOnPixels(cover, extent.width, scale) }
      : undefined;
  const before = node.scroll;
  const coverChanged = !before || !sameRect(cover, before.cover) || !equal(mirrored?.cover, before.mirrored?.cover);
  if (!coverChanged && equal(viewport, before.viewport)) return;

  node.scroll = { viewport, cover, mirrored, start: (node.isMirrored && mirrored ? mirrored.viewport : viewport).x };
  node.touch(Pass.paint | Pass.semantics);
  node.notify(coverChanged ? Input.viewport | Input.cover : Input.viewport);
  for (const child of node.children) child.notify(Input.viewport);
}
