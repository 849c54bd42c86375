import type { Point } from '../../shared/geometry.ts';
import type { FileDragInput, PointerInput } from '../../shared/input.ts';
import { scrollTo } from '../layout/scrolling.ts';
import { LabelSelection } from '../selection/label-selection.ts';
import { allowsSelection } from '../selection/labels.ts';
import { Input, type Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { Cursor } from '../view/widget.ts';
import { bubble, deliver, eventPath, pathInPlace } from './deliver.ts';
import { isBorrower } from './focus.ts';
import { Drag } from './drag.ts';
import { hitTest } from './hit-test.ts';
import { reportOutside } from './outside.ts';

/** What the pointer is over, and what it holds. */
export class Pointer {
  readonly #tree: Tree;
  readonly selection: LabelSelection;
  readonly drag: Drag;
  /** No control has taken a press of the present single, double or triple click. */
  #isClickingText = true;
  /** Absent while the pointer is outside the window. */
  position: Point | undefined;
  /** The node under the pointer and its ancestors. */
  hovered: readonly Node[] = [];
  /** The node that handled the press. It gets every move until the release. */
  pressed: Node | undefined;
  /** The node that would get the files that are being dragged. */
  dropTarget: Node | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
    this.selection = new LabelSelection(tree);
    this.drag = new Drag(tree);
  }

  get cursor(): Cursor {
    if (this.drag.followsPointer) return 'grabbing';
    const path = this.pressed ? eventPath(this.pressed) : this.hovered;
    if (this.selection.isDragging && !this.selection.isEmpty) return 'text';
    const own = path.find((node) => node.behavior.cursor)?.behavior.cursor;
    return own ?? (this.selection.isOverText(this.hovered[0], this.position) ? 'text' : 'default');
  }

  handle(input: PointerInput): boolean {
    const event = { ...input, inWindow: { x: input.x, y: input.y } };
    this.position = event;
    // The release of the last press went elsewhere.
    if (event.type === 'pointer-down' && (this.pressed || this.drag.followsPointer)) this.release();
    this.refresh();
    if (this.drag.followsPointer) {
      if (event.type === 'pointer-up') this.drag.drop();
      return true;
    }
    const { pressed, hovered } = this;
    if (event.type === 'pointer-down') {
      const closesPopup = reportOutside(this.#tree, hovered[0], 'press');
      this.#tree.focus.show(false);
      // One press closes one layer, so the backdrop of a dialog does not get it.
      if (closesPopup && hovered[0]?.behavior.modal) return true;
      const focused = this.#tree.focus.node;
      this.#tree.focus.setNearest(hovered);
      this.drag.press(hovered, event);
      const taker = bubble(hovered[0], { ...event, movedFocus: this.#tree.focus.node !== focused });
      // The second press of a double click on a control lands on whatever the first has brought there.
      this.#isClickingText =
        (event.clicks <= 1 || this.#isClickingText) && leavesPressToText(taker) && allowsSelection(hovered[0]);
      if (this.#isClickingText) this.selection.press(event);
      // A scrollbar is how the user gets to the rest of a selection, and a menu how they copy it.
      else if (taker?.layout.pin !== 'fixed' && !isBorrower(taker)) this.selection.clear();
      this.#press(taker);
      return this.pressed !== undefined;
    }
    if (event.type === 'pointer-move') this.selection.drag(event);
    if (event.type === 'pointer-move' && !pressed) bubble(hovered[0], { type: 'hover', x: event.x, y: event.y });
    const handled = pressed !== undefined && deliver(pressed, event);
    if (event.type === 'pointer-up') this.#endPress();
    // A control that follows the pointer itself, such as a slider, keeps it from whatever is draggable around it.
    else if (handled || this.selection.isDragging) this.drag.disarm();
    else if (this.drag.startsAt(event)) this.#cancelPress();
    return handled;
  }

  /** Focuses and selects what a context menu is about to open on, and gives the nodes there. Nothing is pressed. */
  contextPress(point: Point): readonly Node[] {
    this.position = point;
    this.release();
    reportOutside(this.#tree, this.hovered[0], 'press');
    if (this.hovered.some(({ context }) => context.selected)) return this.hovered;
    this.selection.clear();
    this.#tree.focus.setNearest(this.hovered);
    bubble(this.hovered[0], { type: 'context-press', x: point.x, y: point.y });
    return this.hovered;
  }

  /** Scrolls the innermost container under a point that can move that way. */
  wheel(point: Point, dx: number, dy: number): boolean {
    return pathInPlace(hitTest(this.#tree.root, point)).some((node) => {
      const viewport = node.scroll?.viewport;
      return viewport !== undefined && scrollTo(node, { x: viewport.x + dx, y: viewport.y + dy });
    });
  }

  /** Follows a drag of files, and says whether a view takes them there. */
  dragFiles(input: FileDragInput): boolean {
    const hit = input.type === 'file-drag-leave' ? undefined : hitTest(this.#tree.root, input, takesFiles);
    const target = eventPath(hit).find(takesFiles);
    const next = input.type === 'file-drag' ? target : undefined;
    if (next !== this.dropTarget) {
      this.dropTarget?.notify(Input.hover);
      this.dropTarget = next;
      next?.notify(Input.hover);
    }
    if (target && input.type === 'file-drop' && input.files.length > 0)
      this.#tree.guard(() => target.context.send(target.behavior.onFileDrop?.(input.files)), undefined);
    return target !== undefined;
  }

  leave(): void {
    this.position = undefined;
    this.refresh();
  }

  /** Ends a press or a drag that will get no release. */
  release(): void {
    this.drag.cancel();
    this.#cancelPress();
  }

  /** Finds what is under the pointer now, since content can move while the pointer rests. */
  refresh(): void {
    const before = this.hovered;
    const path = eventPath(this.position && hitTest(this.#tree.root, this.position));
    // During a press, nothing lights up but the node that holds it.
    const isSelecting = this.selection.isDragging && !this.selection.isEmpty;
    if (this.position) this.drag.follow(this.position);
    const after =
      !isSelecting && !this.drag.followsPointer && (!this.pressed || path.includes(this.pressed)) ? path : [];
    this.hovered = after;
    for (const node of before) {
      if (after.includes(node)) continue;
      deliver(node, { type: 'leave' });
      node.notify(Input.hover);
    }
    for (const node of after) if (!before.includes(node)) node.notify(Input.hover);
  }

  #cancelPress(): void {
    const { pressed } = this;
    this.#endPress();
    if (pressed) deliver(pressed, { type: 'press-cancel' });
  }

  #endPress(): void {
    this.selection.release();
    this.drag.disarm();
    this.#press(undefined);
    this.refresh();
  }

  #press(node: Node | undefined): void {
    this.pressed?.notify(Input.press);
    this.pressed = node;
    node?.notify(Input.press);
  }
}

/** A dialog takes a press only to keep it from its backdrop. */
function leavesPressToText(taker: Node | undefined): boolean {
  const role = taker?.published?.semantics?.role;
  return !taker || role === 'dialog' || role === 'alertdialog';
}

function takesFiles({ behavior }: Node): boolean {
  return behavior.onFileDrop !== undefined;
}
