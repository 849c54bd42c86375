import type { Point, Rect, Size } from './geometry.ts';
import type { TextSelection } from './input.ts';

/** The ARIA role of the same name. `text` is plain text, and `generic` a container with no meaning of its own. */
export type Role =
  | 'alert'
  | 'alertdialog'
  | 'button'
  | 'columnheader'
  | 'definition'
  | 'dialog'
  | 'generic'
  | 'grid'
  | 'gridcell'
  | 'group'
  | 'heading'
  | 'img'
  | 'list'
  | 'listitem'
  | 'main'
  | 'progressbar'
  | 'radio'
  | 'radiogroup'
  | 'region'
  | 'row'
  | 'searchbox'
  | 'status'
  | 'switch'
  | 'term'
  | 'text'
  | 'textbox'
  | 'toolbar';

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
  /** What a control holds. */
  readonly value?: string;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly readOnly?: boolean;
  readonly selected?: boolean;
  readonly multiSelectable?: boolean;
  readonly checked?: boolean;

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
  /** Present on text controls. */
  readonly editing?: TextEditing;
}

/** What a host needs to put its own caret, and so an input method's candidate window, where the drawn one is. */
export interface TextEditing {
  readonly selection: TextSelection;
  /** An input method has text that it has not committed. */
  readonly isComposing: boolean;
  /** The text's visible box, relative to the node. */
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
  /** `tab` is in the Tab order. `inner` is reached with arrow keys inside a composite widget. */
  readonly focusable?: 'tab' | 'inner';
  /** Nothing outside the last modal node takes input. */
  readonly modal?: boolean;

  /** The corner radius of the shape that clips the children. */
  readonly clip?: number;
  /** Stays at the top of its parent, which scrolls. */
  readonly sticky?: boolean;
  readonly scroll?: { readonly offset: Point; readonly extent: Size };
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
}

export type SemanticsAction =
  | { readonly type: 'activate' | 'focus' }
  | { readonly type: 'set-text'; readonly text: string };

export interface SemanticsActionRequest {
  readonly node: SemanticsNodeId;
  readonly generation: number | 'latest';
  readonly action: SemanticsAction;
}

/** A refused action changes nothing. */
export type SemanticsRefusal = 'stale' | 'not-found' | 'disabled' | 'behind-modal' | 'unsupported';

export interface SemanticsReceipt {
  readonly refused?: SemanticsRefusal;
  readonly before: number;
  readonly after: number;
}
