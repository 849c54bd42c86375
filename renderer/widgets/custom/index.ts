// What a widget of an app's own needs.
export { defineWidget } from './define-widget.ts';
export * as textKit from './text-kit.ts';
export { INTENTS, isIntent } from '../../../shared/commands.ts';
export { equal } from '../../../shared/equal.ts';
export type { ReplaceText } from '../../../shared/input.ts';
export type { TextEditing } from '../../../shared/semantics.ts';
export { findableText, offsetAround } from '../../find/findable.ts';
export { type Mark, marksIn, paintMarks, shownRects } from '../../find/marks.ts';
export { offsetShowing } from '../../layout/scrolling.ts';
export { isServiceTask } from '../../runtime/service-task.ts';
export type { PressProps } from '../pressable.ts';
export {
  clamp,
  contains,
  EMPTY_RECT,
  inflate,
  intersection,
  isEmpty,
  overlaps,
  translate,
  union,
} from '../../../shared/geometry.ts';
export type { KeyInput, Modifiers, Platform, PointerInput, TextRange, TextSelection } from '../../../shared/input.ts';
export type { ContainerStyle, ItemStyle, Layout, ScrollAxis } from '../../layout/layout-style.ts';
export type { ClipCommand, PathCommand, RectCommand, TextCommand } from '../../paint/draw-command.ts';
export type { TextSystem } from '../../text/text-system.ts';
export type { HexColor } from '../../theme/theme.ts';
export type { TransitionOptions } from '../../view/transitions.ts';
export type {
  Behavior,
  Context,
  Cursor,
  Part,
  SelectableText,
  Semantics,
  TextHit,
  Viewport,
} from '../../view/widget.ts';
export type { Decoration } from '../box.ts';
