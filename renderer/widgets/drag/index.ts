export type { DragItem, DragView, DropPlace } from '../../input/drag-types.ts';
export type { Cursor } from '../../view/widget.ts';
export { dragType, type DragType } from './drag-type.ts';
export { draggable, type DraggableProps } from './draggable.ts';
export { dropTarget, type DropTargetProps } from './drop-target.ts';
