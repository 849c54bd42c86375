import type { Point, Rect } from '../../../../shared/geometry.ts';

/** An outline with a caption, over the window and outside its tree. */
export interface Highlight {
  show(bounds: Rect, caption: string): void;
  hide(): void;
}

/** What the pointer does while it is kept from the app. */
export interface PickListener {
  /** Without a point, it has left the window. */
  moved(point: Point | undefined): void;
  /** Without a point, the user has pressed Escape. */
  ended(point: Point | undefined): void;
}

/** What the inspector needs from the page that hosts a window. */
export interface Overlay {
  highlight(): Highlight;
  /** Keeps the pointer from the app until the returned function is called. */
  capturePointer(listener: PickListener): () => void;
}
