import { intersection, isEmpty, overlaps, type Rect, translate } from '../../shared/geometry.ts';
import type { Viewport } from '../view/widget.ts';
import { type Layer, offsetOfLayer } from './draw-frame.ts';

/** Something that the host shows in a widget's box, such as a web page. */
export interface PlatformView {
  /** Unique in the window. */
  readonly id: string;
  /** `web` and `dom` are built in. A host leaves a kind that it does not know empty. */
  readonly kind: string;
  /** Plain data, except for kinds that only a DOM host can show. */
  readonly props: unknown;
  /** It keeps its state out of sight, and the widget's children show in its place. */
  readonly concealed?: boolean;
}

/** Where a frame has a platform view. */
export interface PlatformViewPlacement extends PlatformView {
  /** The uid of its node. */
  readonly node: number;
  /** In the window. */
  readonly bounds: Rect;
  /** The part of `bounds` that the layers around it leave in view. */
  readonly clip: Rect;
  /** The parts of `clip` that later layers lie over, such as a dialog's. */
  readonly covers: readonly Rect[];
  readonly clipRadius: number;
  readonly opacity: number;
  readonly visible: boolean;
}

/** The platform views in a tree of layers, back to front. */
export function placePlatformViews(root: Layer): PlatformViewPlacement[] {
  const placements: (PlatformViewPlacement & { readonly covers: Rect[] })[] = [];
  const visit = (layer: Layer, bounds: Rect, around: Rect, outer: Viewport | undefined): void => {
    const { platformView, node, clipRadius, opacity, viewport } = layer;
    const clip = intersection(around, bounds);
    for (const below of placements) if (overlaps(below.clip, clip)) below.covers.push(intersection(below.clip, clip));
    if (platformView) {
      const visible = !isEmpty(clip) && opacity > 0 && !platformView.concealed;
      placements.push({ ...platformView, node, bounds, clip, covers: [], clipRadius, opacity, visible });
    }
    for (const child of layer.children) {
      const { x, y } = offsetOfLayer(child, layer, outer);
      visit(child, translate({ ...child.bounds, x, y }, bounds.x, bounds.y), clip, viewport ?? outer);
    }
  };
  visit(root, root.bounds, root.bounds, undefined);
  return placements;
}
