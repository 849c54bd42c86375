export * from '../shared/index.ts';

export type { Point, Rect, Size } from '../shared/geometry.ts';
export type { ClipboardContent } from '../shared/methods/clipboard.ts';
export type {
  Association,
  NotificationSpec,
  PdfOptions,
  ShareContent,
  TrayEntry,
  TrayEvent,
  TraySpec,
} from '../shared/methods/desktop.ts';
export type { NodeSpec, Role, SemanticsAction } from '../shared/semantics.ts';

export type { Findable, FindPosition, Found, Match } from './find/findable.ts';
export { withMatches } from './find/marks.ts';
export { FindQuery } from './find/query.ts';
export { canvas2dProvider } from './hosts/canvas-provider.ts';
export { runScenes, type SceneOptions } from './hosts/run-scenes.ts';
export type { Arrangement, MeasureChild } from './layout/arrange.ts';
export type { DrawCommand } from './paint/draw-command.ts';
export type { DrawFrame, Layer } from './paint/draw-frame.ts';
export type { PlatformView, PlatformViewPlacement } from './paint/platform-views.ts';
export type { RendererDescriptor, RendererProvider, RendererSelection, RendererSession } from './paint/renderer.ts';

export {
  allowClose,
  batch,
  cancel,
  cancelClose,
  type Effect,
  focus,
  perform,
  scrollTo,
  send,
  task,
  type TaskContext,
} from './runtime/effect.ts';
export { callChannel, watchChannel } from './services/channels.ts';
export type { Environment } from './runtime/environment.ts';
export type { CommandIntent } from '../shared/commands.ts';
export type { ActionCommand } from './commands/action-command-map.ts';
export { defineProgram, type Program, type Step, type ViewEnvironment } from './runtime/program.ts';
export { definePersist, type Persist } from './runtime/persist.ts';
export { readFile } from './runtime/read-file.ts';
export { type FileStream, readStream, writeStream } from './services/file-streams.ts';
export { watchFile } from './services/files.ts';
export type { ServiceTask, TaskScope } from './runtime/service-task.ts';
export type { ScenePrograms } from './runtime/choose-program.ts';
export { every, mapSubscription, onHostEvent, subscription, type Subscription } from './runtime/subscription.ts';
export { watchStore } from './services/stores.ts';
export { watchSettings } from './services/preferences.ts';
export { defineWorker, type TypedWorker, type WorkerContext } from './runtime/worker.ts';

export { onNotificationClick, onTrayEvent } from './services/desktop.ts';

export type { Direction } from './text/direction.ts';
export { type Font, FONTS } from './text/font.ts';
export { type TextChange, TextDocument } from './text/text-document.ts';
export type { Strings } from './theme/strings.ts';
export type { Color, ColorToken, Radius, Space, Theme, ThemeOverrides } from './theme/theme.ts';
export { type MessageOf, withTheme } from './view/view.ts';
export type { Placement } from './widgets/behavior/placement.ts';
export { type Dismissal, paintFloating, popup, type PopupProps } from './widgets/behavior/popup.ts';
export { firstEnabled, type Items, rove, type RovingOptions } from './widgets/behavior/roving.ts';
export { typeAhead, type Typed } from './widgets/behavior/type-ahead.ts';
export { isPlain } from './input/keys.ts';
export { askedNumber, isPress } from './widgets/press.ts';
export {
  type Child,
  type ControlledValue,
  keyed,
  mapView,
  memo,
  type GivenSemantics,
  semantic,
  type View,
  viewOf,
} from './view/view.ts';
export type { BuildContext, EventContext, PaintContext, TouchDrag, Widget, WidgetEvent } from './view/widget.ts';

export { type BoxProps, column, decorate, row, stack, type ViewProps } from './widgets/box.ts';
export { dropZone, type DropZoneProps } from './widgets/drop-zone.ts';
export { type FileImport, fileImportPanel, type FileImportPanelProps } from './widgets/file-import-panel.ts';
export { focusRing } from './widgets/focus-ring.ts';
export { directional, drawIcon, icon, type IconProps, type IconShape } from './widgets/icon.ts';
export { scroll, type ScrollProps } from './widgets/scroll.ts';
export { scrollbars } from './widgets/scrollbar.ts';
export { TABLE_PAGE_ROWS } from './widgets/table/grid.ts';
export { textArea, type TextAreaProps } from './widgets/text-control/text-area.ts';
export { textField, type TextFieldProps } from './widgets/text-control/text-field.ts';
export type { Span, TextContent } from './widgets/text/spans.ts';
export { text, type TextProps } from './widgets/text.ts';
export * from './widgets/controls/index.ts';
export * from './widgets/feedback/index.ts';
export * from './widgets/overlays/index.ts';
export * from './widgets/table/index.ts';
export * from './widgets/choices/index.ts';
export * from './widgets/structure/index.ts';
export * from './widgets/lists/index.ts';
export * from './widgets/canvas/index.ts';
export * from './widgets/custom/index.ts';
export * from './widgets/image/index.ts';
export * from './widgets/drag/index.ts';
export * from './widgets/platform/index.ts';
