import { type Point, type Rect, stuckX, type SurfaceMetrics } from '../../shared/geometry.ts';
import type { HexColor } from '../theme/theme.ts';
import type { Viewport } from '../view/widget.ts';
import type { Picture } from './picture.ts';
import type { PlatformView, PlatformViewPlacement } from './platform-views.ts';

/** A surface that is drawn and kept on its own, with the layers that lie within and above it. */
export interface Layer {
  /** Stable from frame to frame. */
  readonly key: string;
  /** The uid of the node that starts the layer. */
  readonly node: number;
  /**
   * `root`, `scroll`, `clip` and `sticky` layers clip what they hold. A `sticky` one stays at the top of its parent.
   * A `band` holds all that is pinned to the start of its parent, and stays at that side of the viewport.
   * An `overlay` holds something that paints after another layer and overlaps it.
   */
  readonly kind: 'root' | 'scroll' | 'clip' | 'sticky' | 'band' | 'overlay';
  /** In the parent layer's content. */
  readonly bounds: Rect;
  readonly clipRadius: number;
  readonly viewport: Viewport | undefined;
  /** Of a `clip` layer: what the host shows over its pictures. */
  readonly platformView?: PlatformView;
  /** An opaque colour behind the pictures. */
  readonly backdrop: HexColor | undefined;
  /** Of the backdrop and the pictures. Each layer within has its own, which already allows for this one. */
  readonly opacity: number;
  /** The part of the content that must be drawn. */
  readonly cover: Rect;
  readonly pictures: readonly Picture[];
  /** Where the content differs from the previous frame. */
  readonly damage: readonly Rect[];
  /** Back to front, and all above this layer's pictures. */
  readonly children: readonly Layer[];
}

/** All that a window shows, and how it differs from the frame before. */
export interface DrawFrame {
  readonly metrics: SurfaceMetrics;
  /** The program's, which chooses among the forms of a Han character. */
  readonly language?: string;
  readonly root: Layer;
  /** Back to front. One that is hidden or has no area is not listed. */
  readonly platformViews: readonly PlatformViewPlacement[];
}

/** Where a child layer is, from its parent's corner. `outer` is the viewport that a parent without one lies in. */
export function offsetOfLayer({ kind, bounds }: Layer, { viewport }: Layer, outer: Viewport | undefined): Point {
  const scrolled = viewport ?? outer;
  const x = kind === 'band' && scrolled ? stuckX(bounds, scrolled) : bounds.x;
  return { x: x - (viewport?.x ?? 0), y: bounds.y - (kind === 'sticky' ? 0 : (viewport?.y ?? 0)) };
}

/** The colour that the presenter puts behind a layer's tiles, so that a part with nothing else in it needs no tile. */
export function groundOf({ kind, backdrop, opacity }: Layer): HexColor | undefined {
  return (kind === 'root' || kind === 'scroll') && opacity === 1 ? backdrop : undefined;
}

/** A layer and all within it, back to front. */
export function flatten(layer: Layer): Layer[] {
  return [layer, ...layer.children.flatMap(flatten)];
}
