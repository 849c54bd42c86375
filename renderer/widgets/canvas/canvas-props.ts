import type { Point, Rect, Size } from '../../../shared/geometry.ts';
import type { Modifiers } from '../../../shared/input.ts';
import type { Font } from '../../text/font.ts';
import type { Cursor } from '../../view/widget.ts';
import type { Decoration, ViewProps } from '../box.ts';
import type { SceneItems } from './scene.ts';

/** What a scene can be laid out by: the canvas's size, and the width of text. */
export interface SceneFrame extends Size {
  /** The thickness of a crisp one-pixel line. */
  readonly hairline: number;
  textWidth(this: void, text: string, font: Font): number;
}

/** A part, and the box around it in the canvas. */
export interface CanvasPart {
  readonly key: string;
  readonly bounds: Rect;
}

/** What an overlay can show. */
export interface OverlayFrame extends SceneFrame {
  readonly hovered: CanvasPart | undefined;
  /** The part that has the keyboard, while the user is on the keyboard. */
  readonly active: CanvasPart | undefined;
}

/** A press on a part. The point is in the coordinates that the part is placed in. From the keyboard, it is its centre. */
export interface CanvasPress extends Point, Modifiers {
  readonly key: string;
  /** 0 for a key or an assistive action. */
  readonly clicks: number;
}

/** A step of a drag, in the coordinates that the part is placed in. The point is the pointer's. */
export interface CanvasDrag extends Point {
  readonly key: string;
  readonly phase: 'start' | 'move' | 'end' | 'cancel';
  /** Since the step before. Those of a `cancel` undo the whole drag. */
  readonly dx: number;
  readonly dy: number;
}

/** What a context menu is about to open on. */
export interface CanvasMenuTarget {
  /** The part under the pointer, if there is one. Without a `point`, the part that the keyboard is on. */
  readonly key: string | undefined;
  /** Where the pointer is in the canvas. Absent for a key or an assistive action. */
  readonly point: Point | undefined;
}

/** Each handler has a message type of its own, so that the view's is inferred as their union. */
export interface CanvasProps<Msg, Dragged = Msg, Hovered = Msg, Active = Msg, Moved = Msg, Asked = Msg>
  extends ViewProps, Decoration {
  /** The accessible name. */
  readonly label: string;
  readonly scene: SceneItems | ((frame: SceneFrame) => SceneItems);
  /** Drawn above the scene, and never hit. It follows the pointer and the keyboard with no message and no `view`. */
  overlay?(this: void, frame: OverlayFrame): SceneItems;
  /** Where no part has one. */
  readonly cursor?: Cursor;
  /** More than one part may be `selected`. */
  readonly multiSelectable?: boolean;
  readonly disabled?: boolean;
  readonly autofocus?: boolean;
  /** The ids of the commands in its context menu. */
  readonly contextMenu?: readonly string[];
  /** For a click, Enter, Space or an assistive action. */
  onPress?(this: void, press: CanvasPress): Msg;
  /** For the `draggable` parts. Shift and an arrow key is a whole drag, of 10 pixels. */
  onDrag?(this: void, drag: CanvasDrag): Dragged;
  /** The pointer has moved onto another part, or off them all. */
  onHover?(this: void, key: string | undefined): Hovered;
  /** Where the pointer is in the canvas while no button is down, or `undefined` once it leaves or the arrow keys take over. */
  onPointerMove?(this: void, point: Point | undefined): Moved;
  /** Sent before `contextMenu` opens, which then shows the commands of the new model. */
  onContextMenu?(this: void, target: CanvasMenuTarget): Asked;
  /** Another part has become the one that the keyboard is on. */
  onActive?(this: void, key: string): Active;
}
