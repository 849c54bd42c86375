import type { Point, Rect } from '../../shared/geometry.ts';
import type { View } from '../view/view.ts';

/** What a drag carries. */
export interface DragItem {
  /** Targets tell by its identity whether the item is for them. */
  readonly type: object;
  readonly value: unknown;
  /** What a screen reader calls it. */
  readonly label: string;
  /** Follows the pointer. It takes no input. */
  readonly preview: View<unknown>;
  /** The preview stands in for the source at this width, held where it was pressed. Otherwise it hangs beside the pointer. */
  readonly width?: number;
}

/** Where an item would land. */
export interface DropPlace {
  /** Ends a sentence such as "Moved Milk …": `into Basket`, `before Eggs`. */
  readonly label: string;
  /** What the target sends if the item is dropped here. */
  messages(this: void): readonly unknown[];
  /** Plain data for the target to draw its highlight from. */
  readonly mark?: unknown;
}

/** A target of a drag by keyboard, as a screen reader is offered it. */
export interface DropChoice {
  readonly label: string;
  /** In the window, from the left. */
  readonly bounds: Rect;
  drop(this: void): void;
}

/** A drag, as one widget sees it. */
export interface DragView {
  readonly item: DragItem;
  readonly isSource: boolean;
  /** Otherwise the keyboard or a screen reader steers it. */
  readonly byPointer: boolean;
  /** Present if the item would land in this widget. */
  readonly place?: DropPlace;
  /** For the root: where the corner of the preview is in the window, in a drag by pointer. */
  readonly corner?: Point;
  /** For the root: the targets, in a drag by keyboard. */
  readonly choices?: readonly DropChoice[];
}
