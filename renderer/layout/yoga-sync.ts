import {
  Align,
  Edge,
  FlexDirection,
  Gutter,
  Justify,
  MeasureMode,
  Overflow,
  PositionType,
  Wrap,
  type Node as YogaNode,
} from 'yoga-layout/load';
import { equal } from '../../shared/equal.ts';
import type { Size } from '../../shared/geometry.ts';
import { sharedEnds } from '../../shared/shared-ends.ts';
import { resolveSpace, type Space } from '../theme/theme.ts';
import { type Node, Pass } from '../view/node.ts';
import { arrange } from './arrange.ts';
import type { Layout, Length } from './layout-style.ts';

const ALIGN = { start: Align.FlexStart, center: Align.Center, end: Align.FlexEnd, stretch: Align.Stretch };
const JUSTIFY = {
  start: Justify.FlexStart,
  center: Justify.Center,
  end: Justify.FlexEnd,
  between: Justify.SpaceBetween,
};

/** Each key of a style, with how to hand a change of it to Yoga. The style's lengths are already in device pixels. */
const SETTERS = {
  width: (yoga, style) => yoga.setWidth(style.width ?? 'auto'),
  height: (yoga, style) => yoga.setHeight(style.height ?? 'auto'),
  minWidth: (yoga, style) => yoga.setMinWidth(style.minWidth),
  minHeight: (yoga, style) => yoga.setMinHeight(style.minHeight),
  maxWidth: (yoga, style) => yoga.setMaxWidth(style.maxWidth),
  maxHeight: (yoga, style) => yoga.setMaxHeight(style.maxHeight),
  grow: (yoga, style) => yoga.setFlexGrow(style.grow ?? 0),
  shrink: (yoga, style) => yoga.setFlexShrink(style.shrink ?? 0),
  alignSelf: (yoga, style) => yoga.setAlignSelf(style.alignSelf ? ALIGN[style.alignSelf] : Align.Auto),
  top: setPosition,
  right: setPosition,
  bottom: setPosition,
  left: setPosition,
  gap: (yoga, style) => yoga.setGap(Gutter.All, Number(style.gap ?? 0)),
  paddingTop: (yoga, style) => yoga.setPadding(Edge.Top, Number(style.paddingTop ?? 0)),
  paddingRight: (yoga, style) => yoga.setPadding(Edge.Right, Number(style.paddingRight ?? 0)),
  paddingBottom: (yoga, style) => yoga.setPadding(Edge.Bottom, Number(style.paddingBottom ?? 0)),
  paddingLeft: (yoga, style) => yoga.setPadding(Edge.Left, Number(style.paddingLeft ?? 0)),
  align: (yoga, style) => yoga.setAlignItems(ALIGN[style.align ?? 'stretch']),
  justify: (yoga, style) => yoga.setJustifyContent(JUSTIFY[style.justify ?? 'start']),
  wrap: (yoga, style) => yoga.setFlexWrap(style.wrap ? Wrap.Wrap : Wrap.NoWrap),
  direction: (yoga, style) =>
    yoga.setFlexDirection(style.direction === 'row' ? FlexDirection.Row : FlexDirection.Column),
  scrollAxis: (yoga, style) => yoga.setOverflow(style.scrollAxis ? Overflow.Scroll : Overflow.Visible),
} satisfies { [Key in keyof Layout]?: (yoga: YogaNode, style: Layout) => void };

const KEYS = Object.keys(SETTERS) as (keyof typeof SETTERS)[];

/** The size that content had in some room, in device pixels. */
export interface Measurement extends Size {
  readonly room: number;
}

const NO_STYLE: Layout = {};

/** One layout asks for two or three. */
const MAX_MEASUREMENTS = 6;

/** Up to this many children, the search for each costs less than the call to remove it. */
const MAX_REMOVALS = 2000;

function setPosition(yoga: YogaNode, { top, right, bottom, left }: Layout): void {
  yoga.setPositionType((top ?? right ?? bottom ?? left) === undefined ? PositionType.Relative : PositionType.Absolute);
  yoga.setPosition(Edge.Top, top);
  yoga.setPosition(Edge.Right, right);
  yoga.setPosition(Edge.Bottom, bottom);
  yoga.setPosition(Edge.Left, left);
}

/** Brings a node's Yoga node up to date. A placed node has one only if it has children to lay out. */
export function syncYoga(node: Node): void {
  const flow = node.children.every(isInFlow) ? node.children : node.children.filter(isInFlow);
  if (node.layout.place && flow.length === 0) return releaseYoga(node);
  const yoga = yogaOf(node);

  const style = deviceStyle(node);
  const { applied } = node;
  for (const key of KEYS) if (style[key] !== applied[key]) SETTERS[key](yoga, style);
  node.applied = style;

  if (!node.widget.measure && !node.widget.arrange) {
    if (!equal(flow, node.flow, 1)) syncChildren(node, yoga, flow);
  } else if (node.widget.arrange !== undefined || hasNewSize(node)) {
    node.measurements = [];
    yoga.markDirty();
  }
}

function isInFlow({ layout }: Node): boolean {
  return !layout.place;
}

/** Most changes to content, such as another colour, leave its size alone. Then nothing around it is laid out again. */
function hasNewSize(node: Node): boolean {
  const differs = (before: Measurement): boolean => !equal(measure(node, before.room), before, 1);
  return !node.measurements?.length || node.measurements.some(differs);
}

function measure(node: Node, room: number): Measurement {
  const { tree, widget } = node;
  const { scale } = tree.metrics;
  // Yoga measures a node that is out of the flow without its own limit.
  const maxWidth = Math.min(room, node.applied.maxWidth ?? Infinity) / scale;
  const size = widget.arrange
    ? arrange(node, { width: maxWidth, height: Infinity })
    : tree.guard(() => widget.measure?.(node.props, node.context, maxWidth), undefined);
  const up = (length = 0): number => Math.ceil(length * scale - 0.001);
  return { room, width: up(size?.width), height: up(size?.height) };
}

export function releaseYoga(node: Node): void {
  if (!node.yoga) return;
  // Freeing alone detaches a node without telling its parent to lay out again.
  if (node.parent?.yoga) node.yoga.getParent()?.removeChild(node.yoga);
  node.yoga.free();
  node.yoga = undefined;
  node.applied = {};
  node.flow = [];
  node.measurements = [];
}

/**
 * Readies a node for other children, during the build. Yoga searches its list for each child that it removes, so past a
 * point it is quicker to free the node, which lets go of all at once, and to insert those that stay into a new one.
 */
export function expectChildren(node: Node, children: readonly Node[]): void {
  const { flow, parent } = node;
  if (flow.length <= MAX_REMOVALS) return;
  const { head, tail } = sharedEnds(flow.length, children.length, (i, j) => flow[i] === children[j], 1);
  if (flow.length - head - tail <= MAX_REMOVALS) return;
  releaseYoga(node);
  if (!parent) return;
  parent.flow = parent.flow.filter((child) => child !== node);
  parent.mark(Pass.layout);
}

/** Keeps the children that are in order at the start and the end, and reinserts those between. */
function syncChildren(node: Node, yoga: YogaNode, flow: readonly Node[]): void {
  const attached = node.flow.filter((child) => child.yoga);
  let start = 0;
  while (start < flow.length && flow[start] === attached[start]) start++;
  let tail = 0;
  while (start + tail < Math.min(flow.length, attached.length) && flow.at(-1 - tail) === attached.at(-1 - tail)) tail++;
  for (const child of attached.slice(start, attached.length - tail)) yoga.removeChild(yogaOf(child));
  flow.slice(start, flow.length - tail).forEach((child, index) => yoga.insertChild(yogaOf(child), start + index));
  node.flow = flow;
}

function yogaOf(node: Node): YogaNode {
  if (node.yoga) return node.yoga;
  const { tree, widget } = node;
  node.yoga = tree.host.yoga.Node.create(tree.yogaConfig);
  if (widget.measure || widget.arrange) {
    node.yoga.setMeasureFunc((width, mode) => {
      const size = measure(node, mode === MeasureMode.Undefined ? Infinity : Math.floor(width + 0.01));
      const known = node.measurements;
      if (!known?.some(({ room }) => room === size.room))
        node.measurements = known && known.length < MAX_MEASUREMENTS ? [...known, size] : undefined;
      return size;
    });
  }
  return node.yoga;
}

/** Yoga works in whole device pixels, so that equal lengths come out equal wherever they fall. */
function deviceStyle({ layout, tree, widget, parent }: Node): Layout {
  const { scale } = tree.metrics;
  const px = <Value extends Length | undefined>(length: Value): Value | number =>
    typeof length === 'number' ? Math.round(length * scale) : length;
  const space = (length: Space | undefined): number | undefined => px(resolveSpace(tree.theme, length));
  const { padding, paddingX = padding, paddingY = padding } = layout;
  const item = layout.place ? NO_STYLE : layout;
  const around = (!layout.place && parent?.layout) || NO_STYLE;
  const { width, height, grow } = item;
  const inRow = around.direction === 'row';
  const isStretched = around.stretches && height === undefined;
  const shrinks = grow || isStretched || (widget.measure && inRow);
  // A size of 0 stands in for `flex-basis: 0`, which Yoga caches across layouts in which it no longer holds.
  const start = grow ? 0 : undefined;
  return {
    gap: space(layout.gap),
    paddingTop: space(layout.paddingTop ?? paddingY),
    paddingRight: space(layout.paddingRight ?? paddingX),
    paddingBottom: space(layout.paddingBottom ?? paddingY),
    paddingLeft: space(layout.paddingLeft ?? paddingX),
    align: layout.align,
    justify: layout.justify,
    wrap: layout.wrap,
    direction: layout.direction,
    scrollAxis: layout.scrollAxis,
    width: px(width) ?? (inRow ? start : undefined),
    height: px(height) ?? (inRow ? undefined : start),
    minWidth: px(item.minWidth),
    minHeight: px(item.minHeight),
    maxWidth: px(item.maxWidth),
    maxHeight: px(item.maxHeight),
    grow: grow ?? (isStretched ? 1 : undefined),
    shrink: item.shrink ?? (shrinks ? 1 : undefined),
    alignSelf: item.alignSelf,
    top: px(item.top),
    right: px(item.right),
    bottom: px(item.bottom),
    left: px(item.left),
  };
}
