export { canvas } from './canvas.ts';
export type {
  CanvasDrag,
  CanvasMenuTarget,
  CanvasPart,
  CanvasPress,
  CanvasProps,
  OverlayFrame,
  SceneFrame,
} from './canvas-props.ts';
export type { PartProps, SceneColor, SceneGroup, SceneItem, SceneItems, SceneShape, SceneText } from './scene.ts';
export type { Matrix } from '../../paint/matrix.ts';
export type { Outline } from '../../paint/outline.ts';
export type { GradientStops, GroupCommand, Paint, ShapeCommand, ShapeStyle } from '../../paint/shape-command.ts';
