import type { Node as YogaNode } from 'yoga-layout/load';
import { EMPTY_RECT, type Point, type Rect, type Size } from '../../shared/geometry.ts';
import type { Layout } from '../layout/layout-style.ts';
import type { ScrollState } from '../layout/scrolling.ts';
import type { Measurement } from '../layout/yoga-sync.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import type { Picture } from '../paint/picture.ts';
import type { Published } from '../semantics/semantics-pass.ts';
import type { Direction } from '../text/direction.ts';
import type { Theme } from '../theme/theme.ts';
import { NodeContext } from './node-context.ts';
import type { Tree } from './tree.ts';
import { chain, type View, type WidgetView } from './view.ts';
import type { Behavior, Widget } from './widget.ts';

/** The passes, as bits. */
export const Pass = { build: 1, layout: 2, paint: 4, semantics: 8 } as const;

/** What a widget can read from its context that changes without its props changing, as bits. */
export const Input = {
  hover: 1,
  press: 2,
  focus: 4,
  viewport: 8,
  cover: 16,
  size: 32,
  anchor: 64,
  childSize: 128,
  drag: 256,
} as const;

const NOTHING: readonly never[] = [];
const EMPTY = {};

/** The retained counterpart of a view. Each pass keeps its last result here. */
export class Node {
  widget: Widget<unknown, unknown>;
  readonly context: NodeContext = new NodeContext(this);
  props: unknown;
  state: unknown;
  /** As the parent gave it, before any memo was rendered. */
  source: View<unknown>;
  /** The one that `source` was rendered with. */
  theme: Theme | undefined;
  id: string | undefined;
  /** Of what a memo rendered. */
  innerMap: View['map'];
  /** The key of what a memo that has none has rendered. */
  innerKey: string | undefined;
  given: View['given'];
  /** The key, or else the position among the parent's views. */
  slot: string | number = 0;
  children: readonly Node[] = NOTHING;
  mounted = true;
  /** An overlay covers the window, wherever its view stands in the tree. */
  isOverlay = false;
  /** The children that are neither overlays nor hidden, until one of them comes, goes or changes in that. */
  inPlace: readonly Node[] | undefined;

  /** The passes that must redo this node. */
  dirty = 0;
  /** The passes that must visit it, for its own sake or a descendant's. */
  pending = 0;
  /** The inputs that the widget has read. */
  reads = 0;

  layout: Layout = EMPTY;
  behavior: Behavior = EMPTY;
  yoga: YogaNode | undefined;
  /** The style and the children that `yoga` has. */
  applied: Layout = EMPTY;
  flow: readonly Node[] = NOTHING;
  /** What `yoga` has been told of the content's size, and may have cached. Absent once that is too much to keep. */
  measurements: readonly Measurement[] | undefined = NOTHING;
  /** How far rounding moved the node, in device pixels. Its children round from the unrounded position. */
  residue: Point = EMPTY_RECT;
  /** Where it is drawn, relative to the parent's content, or to the window for an overlay. Always on device pixels. */
  bounds: Rect = EMPTY_RECT;
  /** The `x` that layout gave it, before any mirroring. */
  start = 0;
  /** Of a widget that arranges its children: the corner of each, in device pixels. */
  corners: readonly Point[] = NOTHING;
  /** Of a child that is arranged: its size by the width that it was given, in device pixels, until it changes. */
  sizes: Map<number | undefined, Size> | undefined;
  direction: Direction = 'ltr';
  scroll: ScrollState | undefined;
  /** The band that was last scrolled into view. */
  shown: Layout['showing'];

  commands: readonly DrawCommand[] = NOTHING;
  /** The area that `commands` may touch. */
  ink: Rect = EMPTY_RECT;
  picture: Picture | undefined;
  published: Published | undefined;
  /** It has, or has had, a platform view within it. It keeps an element in the shadow, so that the view's never moves. */
  holdsPlatformView = false;

  constructor(
    readonly tree: Tree,
    readonly parent: Node | undefined,
    /** Unique in the tree, and never reused. */
    readonly uid: number,
    view: WidgetView,
  ) {
    this.widget = view.widget;
    this.props = view.props;
    this.source = view;
  }

  /** Applied to each message that comes from within. */
  get map(): View['map'] {
    return chain(this.innerMap, this.source.map);
  }

  /** Its widget works from left to right, and all that passes between the two is mirrored. */
  get isMirrored(): boolean {
    return this.direction === 'rtl' && !this.widget.physical;
  }

  /** The children that are drawn within this node, back to front. The root holds every overlay. */
  get visibleChildren(): readonly Node[] {
    this.inPlace ??= this.children.every(isInPlace) ? this.children : this.children.filter(isInPlace);
    return this.parent ? this.inPlace : [...this.inPlace, ...this.tree.overlays];
  }

  /** It, or something around it, is `hidden`. */
  get isHidden(): boolean {
    return this.behavior.hidden === true || (this.parent?.isHidden ?? false);
  }

  /** The node that this one is drawn within. */
  get container(): Node | undefined {
    return this.isOverlay ? this.tree.root : this.parent;
  }

  /** Has the passes redo this node. */
  mark(passes: number): void {
    this.dirty |= passes;
    this.touch(passes);
  }

  /** Has the passes visit this node, which has moved or whose children have changed. */
  touch(passes: number): void {
    if ((this.pending & passes) === passes) return;
    this.pending |= passes;
    if (this.parent) this.parent.touch(passes);
    else this.tree.host.changed();
  }

  /** Clears the marks of one pass, and says whether the node itself must be redone. */
  take(pass: number): boolean {
    const wasDirty = (this.dirty & pass) !== 0;
    this.dirty &= ~pass;
    this.pending &= ~pass;
    return wasDirty;
  }

  /** Rebuilds the node if its widget has read one of these inputs. */
  notify(inputs: number): void {
    if (this.mounted && this.reads & inputs) this.mark(Pass.build);
  }

  /** This node, its parent and so on to the root. */
  path(): Node[] {
    const path: Node[] = [this];
    for (let node = this.parent; node; node = node.parent) path.push(node);
    return path;
  }

  isWithin(ancestor: Node): boolean {
    return this === ancestor || (this.parent?.isWithin(ancestor) ?? false);
  }

  /** This node and its descendants, in tree order. */
  walk(withHidden = false, into: Node[] = []): Node[] {
    if (!withHidden && this.behavior.hidden) return into;
    into.push(this);
    for (const child of this.children) child.walk(withHidden, into);
    return into;
  }

  /** The first node of `walk` that has an id. */
  find(id: string, withHidden = false): Node | undefined {
    if (!withHidden && this.behavior.hidden) return undefined;
    if (this.id === id) return this;
    for (const child of this.children) {
      const found = child.find(id, withHidden);
      if (found) return found;
    }
    return undefined;
  }
}

function isInPlace(node: Node): boolean {
  return !node.isOverlay && !node.behavior.hidden;
}
