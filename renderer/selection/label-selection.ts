import { equal } from '../../shared/equal.ts';
import type { Point } from '../../shared/geometry.ts';
import type { PointerInput, TextRange } from '../../shared/input.ts';
import { eventPath } from '../input/deliver.ts';
import { offsetInWindow } from '../layout/scrolling.ts';
import { unitOfClicks } from '../text/edit-pointer.ts';
import type { Grip } from '../text/editor.ts';
import { wordAt } from '../text/boundaries.ts';
import { type Node, Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { SelectableText, TextHit } from '../view/widget.ts';
import { scrollTowards } from './auto-scroll.ts';
import { allowsSelection, joinLabels, labelsOf, nearestLabel, selectableOf } from './labels.ts';

type Labels = ReadonlyMap<Node, SelectableText>;

/** A range of a label, and the text that the label had. */
interface Part extends TextRange {
  readonly node: Node;
  readonly text: string;
}

const AUTO_SCROLL_MS = 16;

/** The selection of text that is not editable, which runs from one label to another in reading order. */
export class LabelSelection {
  readonly #tree: Tree;
  /** In reading order. */
  #parts: readonly Part[] = [];
  /** What the press selected, which a drag or Shift extends. */
  #anchor: Part | undefined;
  #drag: { readonly unit: Grip['unit']; stopScrolling?: () => void } | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  get isEmpty(): boolean {
    return this.#parts.length === 0;
  }

  get isDragging(): boolean {
    return this.#drag !== undefined;
  }

  get start(): { readonly node: Node; readonly offset: number } | undefined {
    const [first] = this.#parts;
    return first && { node: first.node, offset: first.from };
  }

  get text(): string | undefined {
    if (this.isEmpty) return undefined;
    return joinLabels(this.#parts.map(({ node, text, from, to }) => ({ node, text: text.slice(from, to) })));
  }

  /** Whether a point on a node is over letters that can be selected. */
  isOverText(node: Node | undefined, point: Point | undefined): boolean {
    const label = node && selectableOf(node);
    return label !== undefined && !!node && !!point && allowsSelection(node) && hitIn(node, label, point).isOver;
  }

  press(event: PointerInput): void {
    const labels = labelsOf(this.#tree);
    const unit = unitOfClicks(event.clicks, true);
    const anchor = this.#anchor;
    const extend = event.shift && anchor && holds(labels, anchor);
    if (!extend) this.#anchor = this.#partAt(labels, event, unit);
    this.#drag = this.#anchor && { unit };
    this.#extend(labels, event, unit);
  }

  drag(point: Point): void {
    const [drag, anchor] = [this.#drag, this.#anchor];
    if (!drag || !anchor) return;
    this.#extend(labelsOf(this.#tree), point, drag.unit);
    // The timer alone scrolls, so that the speed does not depend on how often the mouse reports.
    const scroll = (): void => {
      const at = this.#tree.pointer.position ?? point;
      drag.stopScrolling = undefined;
      if (anchor.node.mounted && scrollTowards(anchor.node, at)) this.drag(at);
    };
    drag.stopScrolling ??= this.#tree.host.clock.after(AUTO_SCROLL_MS, scroll);
  }

  release(): void {
    this.#drag?.stopScrolling?.();
    this.#drag = undefined;
  }

  clear(): void {
    this.release();
    this.#anchor = undefined;
    this.#set([]);
  }

  selectAll(): void {
    const parts = Array.from(labelsOf(this.#tree), ([node, { text }]) => ({ node, text, from: 0, to: text.length }));
    this.#anchor = parts[0] && { ...parts[0], to: 0 };
    this.#set(parts);
  }

  /** Selects a range of one label, if it can be selected. */
  select(node: Node, { from, to }: TextRange): void {
    const text = labelsOf(this.#tree).get(node)?.text;
    if (text === undefined) return;
    this.#anchor = { node, text, from, to: from };
    this.#set([{ node, text, from, to }]);
  }

  /** Follows a build. An end whose label has gone or changed gives way to the next label within. */
  follow(): void {
    if (this.isEmpty) return;
    // A window has one selection.
    if (this.#tree.focus.node?.behavior.takesText) return this.clear();
    const labels = labelsOf(this.#tree);
    const left = new Map(this.#parts.filter((part) => holds(labels, part)).map((part) => [part.node, part]));
    const kept = [...labels.keys()].flatMap((node) => left.get(node) ?? []);
    const [first, last] = [kept[0], kept.at(-1)];
    if (!first || !last) return this.clear();
    if (!this.#anchor || !holds(labels, this.#anchor)) this.#anchor = { ...first, to: first.from };
    this.#set(between(labels, first, last));
  }

  #partAt(labels: Labels, point: Point, unit: Grip['unit']): Part | undefined {
    const node = nearestLabel(this.#tree, [...labels.keys()], point);
    const label = node && labels.get(node);
    return label && { node, text: label.text, ...unitAt(label.text, hitIn(node, label, point), unit) };
  }

  #extend(labels: Labels, point: Point, unit: Grip['unit']): void {
    const [anchor, head] = [this.#anchor, this.#partAt(labels, point, unit)];
    if (!anchor || !head || !holds(labels, anchor)) return this.clear();
    const order = [...labels.keys()];
    const isBack = (order.indexOf(head.node) - order.indexOf(anchor.node) || head.from - anchor.from) < 0;
    const last = head.node === anchor.node && head.to < anchor.to ? anchor : head;
    this.#set(isBack ? between(labels, head, anchor) : between(labels, anchor, last));
  }

  #set(wanted: readonly Part[]): void {
    const hasText = ({ from, to }: Part): boolean => from < to;
    const parts = wanted.slice(Math.max(0, wanted.findIndex(hasText)), wanted.findLastIndex(hasText) + 1);
    const ranges = new Map(parts.map(({ node, from, to }) => [node, { from, to }]));
    for (const { node } of [...this.#parts, ...parts]) {
      if (!node.mounted || equal(ranges.get(node), node.context.selected)) continue;
      node.context.selected = ranges.get(node);
      node.mark(Pass.build);
    }
    this.#parts = parts;
    const { focus } = this.#tree;
    if (parts.length === 0 || !focus.node?.behavior.takesText) return;
    // A cell's editor goes with the focus, which must stay in its table.
    const around = eventPath(focus.node).find(({ behavior }) => behavior.focusable && !behavior.takesText);
    if (around) focus.set(around);
    else focus.release();
  }
}

function hitIn(node: Node, label: SelectableText, point: Point): TextHit {
  const { x, y } = offsetInWindow(node);
  const along = node.isMirrored ? x + node.bounds.width - point.x : point.x - x;
  return node.tree.guard(() => label.hit({ x: along, y: point.y - y }), {
    caret: 0,
    character: 0,
    isOver: false,
  });
}

function unitAt(text: string, { caret, character }: TextHit, unit: Grip['unit']): TextRange {
  if (unit === 'grapheme') return { from: caret, to: caret };
  const { from, to } =
    unit === 'word'
      ? wordAt(text, character)
      : { from: text.slice(0, character).lastIndexOf('\n') + 1, to: `${text}\n`.indexOf('\n', character) };
  return { from, to };
}

/** Whether a label is still there, with the same text up to the end of a part. */
function holds(labels: Labels, { node, text, to }: Part): boolean {
  const now = labels.get(node)?.text;
  return now === text || (now?.startsWith(text.slice(0, to)) ?? false);
}

/** All from the start of one part to the end of another. */
function between(labels: Labels, first: Part, last: Part): Part[] {
  const all = [...labels];
  const indexOf = (part: Part): number => all.findIndex(([node]) => node === part.node);
  return all.slice(indexOf(first), indexOf(last) + 1).map(([node, { text }]) => ({
    node,
    text,
    from: node === first.node ? first.from : 0,
    to: node === last.node ? last.to : text.length,
  }));
}
