import type { Point, Rect, Size } from './geometry.ts';
import type { TextRange, TextSelection } from './input.ts';

/** The ARIA role of the same name. `text` is plain text, and `generic` a container with no meaning of its own. */
export type Role =
  | 'alert'
  | 'alertdialog'
  | 'banner'
  | 'button'
  | 'checkbox'
  | 'columnheader'
  | 'combobox'
  | 'complementary'
  | 'contentinfo'
  | 'definition'
  | 'dialog'
  | 'figure'
  | 'form'
  | 'generic'
  | 'grid'
  | 'gridcell'
  | 'group'
  | 'heading'
  | 'img'
  | 'link'
  | 'list'
  | 'listbox'
  | 'listitem'
  | 'log'
  | 'main'
  | 'menu'
  | 'menubar'
  | 'menuitem'
  | 'menuitemcheckbox'
  | 'menuitemradio'
  | 'meter'
  | 'navigation'
  | 'option'
  | 'progressbar'
  | 'radio'
  | 'radiogroup'
  | 'region'
  | 'row'
  | 'search'
  | 'searchbox'
  | 'separator'
  | 'slider'
  | 'spinbutton'
  | 'status'
  | 'switch'
  | 'tab'
  | 'tablist'
  | 'tabpanel'
  | 'term'
  | 'rowheader'
  | 'rowgroup'
  | 'text'
  | 'textbox'
  | 'toolbar'
  | 'tooltip'
  | 'tree'
  | 'treegrid'
  | 'treeitem';

/** What a view says about itself to screen readers, tests and agents. */
export interface NodeSpec {
  readonly role: Role;
  /** A stable name such as `settings.save`. It becomes `data-testid`. */
  readonly id?: string;
  /** The text that the node shows. */
  readonly text?: string;
  /** The accessible name, where it is not the text. */
  readonly label?: string;
  readonly description?: string;
  /** Only ever one of: what a control holds, how much a container holds, a state's name, or why a row was refused. */
  readonly value?: string;
  readonly placeholder?: string;
  /** The ids of the nodes that this one names. A relation holds only while each of the two ids is unique in the window. */
  readonly labels?: readonly string[];
  /** The ids of the nodes that this one describes, on the same terms. */
  readonly describes?: readonly string[];
  /** The ids of the nodes that show or hide it, such as a panel's tab or a list's combobox. */
  readonly controlledBy?: readonly string[];
  /** The id of the control that keeps the focus while this node is the active one, such as an option's combobox. */
  readonly activeIn?: readonly string[];
  /** What its widget does on request. Focusing, scrolling and a context menu follow from the node, and are not listed. */
  readonly actions?: readonly WidgetActionType[];
  /** Keys that do what activating the node does, for a node that cannot take the focus. */
  readonly shortcut?: string;
  /** The id of the view whose focus is this node's, in place of its own. */
  readonly focusHandle?: string;

  readonly disabled?: boolean;
  readonly readOnly?: boolean;
  readonly selected?: boolean;
  readonly multiSelectable?: boolean;
  readonly checked?: boolean | 'mixed';
  readonly expanded?: boolean;
  /** Of a button that stays pressed. */
  readonly toggled?: boolean;
  /** It is the current one of a set, such as the link to the page that is shown. */
  readonly current?: 'page' | 'step' | 'date' | true;
  /** What it opens. */
  readonly hasPopup?: 'menu' | 'listbox' | 'dialog';
  readonly orientation?: 'horizontal' | 'vertical';
  /** Of a combobox that suggests while the user types. */
  readonly autocomplete?: 'list';
  /** Of a dialog that leaves the rest of the window usable. */
  readonly modeless?: boolean;
  /** Its place among its siblings, counted from 1, and their number, rendered or not. */
  readonly position?: number;
  readonly setSize?: number;
  readonly busy?: boolean;
  readonly invalid?: boolean;
  readonly required?: boolean;
  /** Changes to its text are announced. A `status`, an `alert` and a `log` are live without it. */
  readonly live?: 'polite' | 'assertive';

  readonly level?: number;
  readonly sort?: 'ascending' | 'descending';
  /** `now` is absent while the amount is unknown. */
  readonly range?: { readonly min: number; readonly max: number; readonly now?: number };
  /** Totals, rendered or not. The header counts as a row. */
  readonly rowCount?: number;
  readonly columnCount?: number;
  /** Positions within those totals, counted from 1. */
  readonly rowIndex?: number;
  readonly columnIndex?: number;
  /** Dragging it moves a frameless window. */
  readonly dragRegion?: boolean;
  /** Typing while it has the focus opens a text control inside it, so an input method must be ready. */
  readonly typable?: boolean;
  /** Present on text controls. */
  readonly editing?: TextEditing;
}

/** What a host needs to put its own caret, and so an input method's candidate window, where the drawn one is. */
export interface TextEditing {
  readonly selection: TextSelection;
  /** The text that an input method has not committed. */
  readonly composition?: TextRange;
  /** Relative to the node, while it has the focus. */
  readonly caret?: Rect;
  /** The node's value is a mask, of one character for each UTF-16 unit of a text that never leaves the widget. */
  readonly isPassword?: boolean;
  /** Of a text area. Its `value` is the part of the text from `from`, which for a long text is that around the caret. */
  readonly multiline?: { readonly from: number; readonly length: number; readonly lineHeight: number };
  readonly direction: 'ltr' | 'rtl';
  /** Where the text is, relative to the node. A text area's `y` is that of the first row of its `value`. */
  readonly box: Rect;
  readonly scrollX: number;
  /** A CSS font shorthand. */
  readonly font: string;
}

/** Identifies a node within its window for as long as the node lives. Unlike an `id`, it is always present and unique. */
export type SemanticsNodeId = string;

export interface SemanticNode extends NodeSpec {
  readonly key: SemanticsNodeId;
  /** Relative to the parent's content, so that scrolling or moving a node changes no descendant. */
  readonly bounds: Rect;
  readonly children: readonly SemanticsNodeId[];
  /** The nodes whose `labels`, `describes`, `controlledBy` and `activeIn` resolve to this one. */
  readonly controls?: readonly SemanticsNodeId[];
  readonly activeDescendant?: readonly SemanticsNodeId[];
  readonly labelledBy?: readonly SemanticsNodeId[];
  readonly describedBy?: readonly SemanticsNodeId[];
  /** `tab` is in the Tab order. `inner` is reached with arrow keys inside a composite widget. */
  readonly focusable?: 'tab' | 'inner';
  /** Nothing outside the last modal node takes input. */
  readonly modal?: boolean;
  /** It, and all within it, has a context menu. */
  readonly hasMenu?: boolean;
  /** On the root: the program's language, as a BCP 47 tag. */
  readonly language?: string;

  /** The corner radius of the shape that clips the children. */
  readonly clip?: number;
  /** Stays at the top of its parent, which scrolls. */
  readonly sticky?: boolean;
  /** Stays at its side of the viewport. Its parent spans the content of a node that scrolls. */
  readonly stickyStart?: boolean;
  /** The offset is from the left of the content, as bounds are, also where the content starts at the right. */
  readonly scroll?: { readonly offset: Point; readonly extent: Size };
}

/** The nodes under the pointer, and the one that holds a press. */
export interface PointerTargets {
  readonly hovered: readonly SemanticsNodeId[];
  readonly pressed?: SemanticsNodeId;
}

/** The difference between one generation of a window's tree and the next. */
export interface SemanticsCommit {
  readonly generation: number;
  readonly root: SemanticsNodeId;
  /** Nodes that are new or differ. */
  readonly changed: readonly SemanticNode[];
  /** Every node that is gone, descendants included. */
  readonly removed: readonly SemanticsNodeId[];
  readonly focus: SemanticsNodeId | undefined;
  /** Present only while diagnostics are armed. */
  readonly pointer?: PointerTargets;
}

/** An action that the node's widget carries out. */
export type WidgetAction =
  | { readonly type: 'activate' | 'submit' | 'select' | 'expand' | 'collapse' | 'dismiss' | 'increment' | 'decrement' }
  | { readonly type: 'set-text'; readonly text: string }
  | (TextSelection & { readonly type: 'set-selection' })
  | { readonly type: 'set-value'; readonly value: number | string };

export type WidgetActionType = WidgetAction['type'];

export type SemanticsAction =
  | WidgetAction
  | { readonly type: 'focus' | 'scroll-into-view' | 'show-menu' }
  /** Goes to `to`, or stays where it is, and then moves by `by`. */
  | { readonly type: 'scroll'; readonly to?: Partial<Point>; readonly by?: Partial<Point> };

export interface SemanticsActionRequest {
  /** A node's key, or its id. */
  readonly node: SemanticsNodeId | { readonly id: string };
  readonly generation: number | 'latest';
  readonly action: SemanticsAction;
}

/** A refused action changes nothing. */
export type SemanticsRefusal = 'stale' | 'not-found' | 'ambiguous' | 'disabled' | 'behind-modal' | 'unsupported';

export interface SemanticsReceipt {
  readonly refused?: SemanticsRefusal;
  /** The window's generation before and after the action. */
  readonly before: number;
  readonly after: number;
  /** Tasks are still running, so more may change. */
  readonly pending: boolean;
}
