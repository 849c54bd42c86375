import type { CommandIntent, MenuItem } from '../../shared/commands.ts';
import type { Failure } from '../../shared/errors.ts';
import type { FileGrant } from '../../shared/files.ts';
import type { Point, Rect, Size } from '../../shared/geometry.ts';
import type {
  InsertText,
  KeyInput,
  Platform,
  PointerInput,
  ReplaceText,
  SetSelection,
  TextRange,
} from '../../shared/input.ts';
import type { NodeSpec, SemanticsAction } from '../../shared/semantics.ts';
import type { ActionCommand } from '../commands/action-command-map.ts';
import type { Findable, Found } from '../find/findable.ts';
import type { ImageSource } from '../images/image-source.ts';
import type { ImageState } from '../images/image-store.ts';
import type { Arrangement, MeasureChild } from '../layout/arrange.ts';
import type { DragItem, DragView, DropPlace } from '../input/drag-types.ts';
import type { Layout } from '../layout/layout-style.ts';
import type { DrawCommand } from '../paint/draw-command.ts';
import type { ServiceTask } from '../runtime/service-task.ts';
import type { Direction } from '../text/direction.ts';
import type { TextSystem } from '../text/text-system.ts';
import type { Font } from '../text/font.ts';
import type { Color, HexColor, Radius, Theme } from '../theme/theme.ts';
import type { TransitionOptions } from './transitions.ts';
import type { Child } from './view.ts';

/**
 * A kind of view. Every method but `event` is a pure function of the props and the context. The runtime calls them
 * again when either changes, so a widget never invalidates anything.
 */
export interface Widget<Props, State = undefined> {
  /** It is only a frame around its first child, which takes the semantics that a caller gives. */
  readonly wraps?: boolean;
  /** It places its own content for either direction, so a right-to-left layout does not mirror what is inside it. */
  readonly physical?: boolean;
  /** The retained state for new props. `previous` is absent the first time. */
  state?(props: Props, previous?: { readonly props: Props; readonly state: State }): State;
  layout(props: Props, cx: BuildContext<State>): Layout;
  behavior?(props: Props, cx: BuildContext<State>): Behavior;
  children?(props: Props, cx: BuildContext<State>): readonly Child<unknown>[];
  /** The size of a widget that has content but no children. `maxWidth` may be infinite. */
  measure?(props: Props, cx: Context<State>, maxWidth: number): Size;
  /** Places the children in place of flexbox. A side of `room` is infinite while the widget's own size is being found. */
  arrange?(props: Props, cx: Context<State>, room: Size, measure: MeasureChild): Arrangement;
  /** Drawn behind the children, relative to the widget's own corner. */
  paint?(props: Props, cx: PaintContext<State>): readonly DrawCommand[];
  semantics?(props: Props, cx: PaintContext<State>): Semantics | undefined;
  /** The editing commands that it can use now, if it has the focus. */
  intents?(props: Props, cx: Context<State>): readonly CommandIntent[];
  /** What copying takes from it, if it has the focus. */
  selectedText?(props: Props, cx: Context<State>): string | undefined;
  /** Offers its data to Find, in place of whatever is inside it. It is called only while the window is finding. */
  findable?(props: Props, cx: PaintContext<State>): Findable<State> | undefined;
  /** Lets a selection run through its text, as through a label's. */
  selectable?(props: Props, cx: PaintContext<State>): SelectableText | undefined;
  /** What a drag that starts at a point of the widget would carry. */
  drags?(props: Props, cx: PaintContext<State>, at: Point): DragItem | undefined;
  /** Where an item would land, if the widget takes it. A drag by keyboard has no point. */
  drops?(props: Props, cx: PaintContext<State>, item: DragItem, at: Point | undefined): DropPlace | undefined;
  /** When a finger that lands on this point works the widget as a mouse would. Otherwise it only taps and scrolls. */
  touchDrag?(props: Props, cx: PaintContext<State>, at: Point): TouchDrag | undefined;
  /** Returns whether it handled the event. If not, the event goes on to the parent. */
  event?(props: Props, event: WidgetEvent, cx: EventContext<State>): boolean;
}

/** A finger drags if it sets off this way, or any way for `both`. After resting it drags any way, and for `held` only then. */
export type TouchDrag = 'horizontal' | 'vertical' | 'both' | 'held';

/** Text that the pointer can select. */
export interface SelectableText {
  readonly text: string;
  /** The point is relative to the widget, and may lie outside it. */
  hit(point: Point): TextHit;
}

/** What is at a point in a text, as offsets. */
export interface TextHit {
  /** The nearest boundary between characters. */
  readonly caret: number;
  /** The nearest character. */
  readonly character: number;
  /** The point is on the text, and not beside it. */
  readonly isOver: boolean;
}

export type Cursor =
  | 'default'
  | 'pointer'
  | 'text'
  | 'col-resize'
  | 'row-resize'
  | 'ew-resize'
  | 'ns-resize'
  | 'nwse-resize'
  | 'nesw-resize'
  | 'move'
  | 'grab'
  | 'grabbing'
  | 'crosshair'
  | 'copy'
  | 'not-allowed'
  | 'progress';

export interface Behavior {
  readonly focusable?: boolean;
  /** Takes the focus when it appears. */
  readonly autofocus?: boolean;
  /** A press on a part of it that cannot take the focus gives the focus to the first part that can. */
  readonly delegatesFocus?: boolean;
  /** Takes the focus, holds it, and gives it back when it goes. */
  readonly modal?: boolean;
  /** It takes the focus when it appears and gives it back when it goes, but does not hold it. */
  readonly takesFocus?: boolean;
  /** The controls within it are one Tab stop. The arrow keys of this axis, Home and End move among them. */
  readonly focusGroup?: 'horizontal' | 'vertical';
  /** It is the chosen one of its set. The nearest scroll view shows it when it becomes so, and Tab enters its focus group there. */
  readonly current?: boolean;
  /** It keeps its state and its layout, but is not drawn, published, searched or reached by input. */
  readonly hidden?: boolean;
  /** Tab reaches what is inside it only from inside it, as with the controls in a grid's cell. */
  readonly skipsTab?: boolean;
  /** The pointer hits only its children, although it handles the events that come up from them. */
  readonly transparent?: boolean;
  /** Of an overlay: it can take the focus while a modal is open, as the find bar does. */
  readonly besideModal?: boolean;
  /** The focus is only visiting while it is in here, as in a menu: `returnFocus` and `runCommand` go to where it was. */
  readonly borrowsFocus?: boolean;
  /** Of an overlay: its `anchor` is its parent's first child, and not the parent. */
  readonly besideSibling?: boolean;
  /** Whether text inside it can be selected. By default it can, except in a control or a drag region. */
  readonly selectable?: boolean;
  /** Keys that type text do not go on to the parent. The host turns them into `replace-text` events. */
  readonly takesText?: boolean;
  /** The ids of the commands in its context menu. A text control has the intents by default. */
  readonly contextMenu?: readonly string[];
  readonly cursor?: Cursor;
  /** Events that come up from a popup within it pass it by. */
  readonly ignoresOverlays?: boolean;
  /** Lets the pointer through to what lies behind, whatever the widget draws. */
  readonly passive?: boolean;
  /** Makes the message for files that are dropped on the widget, unless something inside it takes them. */
  onFileDrop?(this: void, files: readonly FileGrant[]): unknown;
}

export interface Semantics extends NodeSpec {
  /** Stands for the focus while a composite widget around it has the focus. */
  readonly active?: boolean;
  /** Focusable with arrow keys inside a composite widget. */
  readonly inner?: boolean;
  /** Children that the widget paints itself. */
  readonly parts?: readonly Part[];
}

export interface Part extends Omit<Semantics, 'parts'> {
  /** Unique within the widget. */
  readonly key: string;
  readonly bounds: Rect;
  /** The key of a child view that belongs inside the part. */
  readonly holds?: string;
}

/** The visible part of a scrolling widget's content, and the size of the whole. */
export interface Viewport extends Rect {
  readonly extent: Size;
}

/** What every method may read. */
export interface Context<State> {
  readonly state: State;
  readonly text: TextSystem;
  readonly platform: Platform;
  /** The thickness of a crisp one-pixel line at the current scale. */
  readonly hairline: number;
  readonly hovered: boolean;
  /** Whether files are being dragged over the widget, and it would get them. */
  readonly isDropTarget: boolean;
  /** The drag within the window that is under way. */
  readonly drag: DragView | undefined;
  /** Whether the widget took a press that has not ended. */
  readonly pressed: boolean;
  readonly focused: boolean;
  /** Focused, and the user is on the keyboard. */
  readonly focusVisible: boolean;
  /** It or something within it has the focus. */
  readonly focusWithin: boolean;
  /** The focus is in an overlay within it, such as a menu that it has opened. */
  readonly focusInOverlay: boolean;
  /** The user is on the keyboard, so whatever has the focus shows a ring. */
  readonly showsFocus: boolean;
  readonly theme: Theme;
  /** Of this widget if it scrolls, or else of its parent. */
  readonly viewport: Viewport;
  /** Of the layout here. */
  readonly direction: Direction;
  /** The program's language as a BCP 47 tag, or `en` if it names none. */
  readonly language: string;
  /** The user has asked for nothing to move or blink. */
  readonly reducedMotion: boolean;
  /** What to highlight, in a widget that is `findable` while the window is finding. */
  readonly found: Found | undefined;
  /** The selected part of a widget's `selectable` text. */
  readonly selected: TextRange | undefined;
  color(this: void, color: Color): HexColor;
  /** A font with the theme's changes. Use it for every font that the widget measures or draws itself. */
  font(font: Font): Font;
  radius(radius: Radius | undefined): number;
  /** A number that glides to each new target. Read in `paint`, it costs no build and no layout. */
  transition(key: string, target: number, options?: TransitionOptions): number;
  /** A number that goes from 0 to 1 in this time, over and over, for as long as it is read. It stays 0 with reduced motion. */
  cycle(milliseconds: number): number;
  /** A message for a child to send, which runs this function as an event of the widget and never reaches the program. */
  local(run: (cx: EventContext<State>) => void): unknown;
  /** Some commands and those that every window has, as a menu that opens now shows them. */
  menuItems(commands: readonly ActionCommand<unknown>[]): readonly MenuItem[];
  /** The nearest length that is whole device pixels. */
  snap(length: number): number;
  /** Has the widget get a `tick` event and be built again after this long, in place of any earlier request. */
  wakeAfter(milliseconds: number): void;
}

/** What a widget knows of a child that has been laid out. */
export interface LastChild extends Size {
  /** The focus or a press is within it, and would be lost if it went. */
  readonly isInUse: boolean;
}

export interface BuildContext<State> extends Context<State> {
  /** The part of a scrolling widget's content that needs drawing: the viewport and a margin. It changes in steps. */
  readonly cover: Rect;
  /** The size that the last layout gave the widget, which is built again when that changes. It starts empty, except for an overlay. */
  readonly lastSize: Size;
  /** Its keyed children as of the last layout. It is built again when one changes size. */
  readonly lastChildren: ReadonlyMap<string, LastChild>;
  /** Of an overlay: where its parent is in the window, as of the last layout. */
  readonly anchor: Rect;
  /**
   * The value of a task, or `undefined` until it arrives. The task starts when a key is first asked for,
   * and is cancelled and forgotten when a build no longer asks for it.
   */
  load<Value>(key: string, start: () => Value | ServiceTask<Value>): Value | undefined;
  /** Runs a task that never ends, for as long as each build asks for its key. Its reports, and its failure, arrive as `signal` events. */
  stream(key: string, task: ServiceTask<never>, failed: (failure: Failure) => unknown): void;
  /** Gives the widget a `signal` event, from outside the runtime. It is the same function in every build. */
  signal(this: void, value: unknown): void;
  /** An image that is to cover this size, or its own if that is empty. It is held for as long as each build asks for it. */
  image(source: ImageSource, size: Size, revision?: string | number): ImageState;
}

export interface PaintContext<State> extends Context<State> {
  readonly size: Size;
}

export interface EventContext<State> extends PaintContext<State> {
  /** The runtime's clock, in milliseconds. */
  readonly now: number;
  setState(state: State): void;
  /** Moves the focus after the next build: to or into the view within the widget that has this id, or else to the first that takes it. */
  focus(id?: string, options?: { readonly reveal?: boolean }): void;
  /** Puts the focus back where it was before it came to a widget that `borrowsFocus`. */
  returnFocus(): void;
  /** Carries out one of the `menuItems` of these commands, if it is enabled. */
  runCommand(commands: readonly ActionCommand<unknown>[], id: string): void;
  /** Where the view within the widget that has this id is, relative to the widget. */
  boundsOf(id: string): Rect | undefined;
  send(message: unknown): void;
  /** Starts a drag that the keyboard or a screen reader steers. */
  pickUp(item: DragItem): void;
  /** Has a screen reader say something that the window does not show as text. */
  announce(text: string): void;
  /** Scrolls this widget if it scrolls, or else its parent. */
  scrollTo(offset: Partial<Point>): void;
  /** Scrolls the containers around this widget to show a rectangle, given relative to the widget's own corner. */
  reveal(rect: Rect): void;
}

/** Pointer positions are relative to the widget. The widget that handles a press gets the moves and the release. */
export type WidgetEvent =
  /** `inWindow` is for a drag that moves the widget itself. A press that `movedFocus` was aimed at how things looked before. */
  | (PointerInput & { readonly inWindow: Point; readonly movedFocus?: boolean })
  | KeyInput
  | ReplaceText
  | InsertText
  | SetSelection
  /** A context menu is about to open at this point, so that what is there can be selected first. */
  | (Point & { readonly type: 'context-press' })
  /** Its own `contextMenu` is to open at this point. A widget that handles this draws the menu, and no native one opens. */
  | (Point & { readonly type: 'context-menu'; readonly byKeyboard: boolean })
  /** Of an overlay: a key, wherever the focus is and before it goes there. */
  | { readonly type: 'window-key'; readonly input: KeyInput }
  | { readonly type: 'intent'; readonly intent: CommandIntent }
  /** `targets` holds the node that the action names, and then its ancestors. */
  | { readonly type: 'action'; readonly action: SemanticsAction; readonly targets: readonly NodeSpec[] }
  /** The pointer has moved over the widget, and holds nothing. */
  | (Point & { readonly type: 'hover' })
  /** Of an overlay: a press or the focus has gone elsewhere. It does not go on to the parent, and nor do those below. */
  | { readonly type: 'outside'; readonly cause: 'press' | 'focus'; readonly isInParent: boolean }
  /** The press that the widget took will get no release: the system, a menu or a drag has taken the pointer. */
  | { readonly type: 'press-cancel' }
  /** The pointer has left the widget. */
  | { readonly type: 'leave' }
  /** The widget got the focus from the keyboard, the focus has left it and all within it, or it asked to be woken. */
  | { readonly type: 'tab-in' }
  | { readonly type: 'blur' }
  | { readonly type: 'tick' }
  /** The focus is within the widget, and the program is about to act on its model, which must first get any draft. */
  | { readonly type: 'finish-edit' }
  /** From `cx.signal` or `cx.stream`. */
  | { readonly type: 'signal'; readonly value: unknown };
