import type { Point, Rect, Size } from '../../shared/geometry.ts';
import type { PlatformView } from '../paint/platform-views.ts';
import type { Direction } from '../text/direction.ts';
import type { HexColor, Space } from '../theme/theme.ts';

/** Logical pixels, a share of the parent, or the size of the content. */
export type Length = number | `${number}%` | 'auto';

export type Alignment = 'start' | 'center' | 'end' | 'stretch';

/** How a view takes its place in its parent. Every built-in view accepts these. */
export interface ItemStyle {
  readonly width?: Length;
  readonly height?: Length;
  /** Limits are in pixels only: Yoga's cache does not notice when a limit in percent comes to mean something else. */
  readonly minWidth?: number;
  readonly minHeight?: number;
  readonly maxWidth?: number;
  readonly maxHeight?: number;
  /** A share of the parent's free space. The view starts from nothing, unless it is given a size such as `auto`. */
  readonly grow?: number;
  /** A share of the parent's lack of space. The default is 0, but 1 for text in a row. */
  readonly shrink?: number;
  readonly alignSelf?: Alignment;
  /** Setting any of these takes the view out of the flow, and holds it at a distance from its parent's edge. */
  readonly top?: number;
  readonly right?: number;
  readonly bottom?: number;
  readonly left?: number;
  /** The direction of all that is inside the view. The default is its parent's. Under `rtl`, left and right change places. */
  readonly dir?: Direction;
}

/** How a container arranges its children, as in CSS flexbox. */
export interface ContainerStyle {
  readonly gap?: Space;
  readonly padding?: Space;
  readonly paddingX?: Space;
  readonly paddingY?: Space;
  readonly paddingTop?: Space;
  readonly paddingRight?: Space;
  readonly paddingBottom?: Space;
  readonly paddingLeft?: Space;
  /** Across the direction. The default is `stretch`. */
  readonly align?: Alignment;
  /** Along the direction. The default is `start`. */
  readonly justify?: 'start' | 'center' | 'end' | 'between';
  readonly wrap?: boolean;
}

export type ScrollAxis = 'vertical' | 'horizontal' | 'both';

/** All that a widget can say about its geometry. */
export interface Layout extends ItemStyle, ContainerStyle {
  readonly direction?: 'row' | 'column';
  /** An exact place that costs no flexbox work: in the parent's content, or over the whole window. */
  readonly place?: Rect | 'window';
  /** A placed widget takes the height of its children, and not that of its place. */
  readonly fitsHeight?: boolean;
  /** Clips the children to the widget's box, with this corner radius. */
  readonly clipRadius?: number;
  /** From 0 to 1, for all that the widget and its children draw, apart from overlays. They still take input. */
  readonly opacity?: number;
  readonly scrollAxis?: ScrollAxis;
  /** The size of a scrolling widget's content. By default, what its children cover. */
  readonly extent?: Size;
  /** Where a scrolling widget goes once it has this layout, for content that moves under the viewport. */
  readonly scrollTo?: Partial<Point>;
  /** A band of a scrolling widget's content. Each new object is scrolled into view, and centred when the widget's height changes. */
  readonly showing?: Pick<Rect, 'y' | 'height'>;
  /** How far from its edges a scrolling widget keeps what is revealed. The default is 8. */
  readonly scrollPadding?: number;
  /** Of a column: children without a height fill its height, as they do its width. */
  readonly stretches?: boolean;
  /** Maps the vertical offset in the last content to one in the new. Each function is applied once. */
  readonly keepPlace?: (y: number) => number;
  /**
   * For a placed child of a scrolling widget: `top` follows only sideways scrolling, and `fixed` follows none.
   * `start` is for the first part of a child that spans the content, such as a row, and follows no sideways scrolling.
   */
  readonly pin?: 'top' | 'start' | 'fixed';
  /** An opaque colour behind the content of a scrolling or pinned widget, which makes it cheaper to present. */
  readonly backdrop?: HexColor;
  /** Has the host fill the widget's box, above its children and below all that paints later. Not for one that scrolls. */
  readonly platformView?: PlatformView;
}
