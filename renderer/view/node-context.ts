import type { MenuItem } from '../../shared/commands.ts';
import type { Failure } from '../../shared/errors.ts';
import { EMPTY_RECT, type Point, type Rect, type Size, snap } from '../../shared/geometry.ts';
import type { Platform, TextRange } from '../../shared/input.ts';
import type { ActionCommand } from '../commands/action-command-map.ts';
import type { Found } from '../find/findable.ts';
import { type ImageSource, keyOfImage } from '../images/image-source.ts';
import type { ImageState } from '../images/image-store.ts';
import { deliver } from '../input/deliver.ts';
import { anchorOf } from '../layout/anchors.ts';
import type { DragItem, DragView } from '../input/drag-types.ts';
import { isPlacedFromRight, mirror } from '../layout/mirror.ts';
import { offsetInWindow, reveal, scrollFromStart, seenFromStart } from '../layout/scrolling.ts';
import type { ServiceTask } from '../runtime/service-task.ts';
import type { Direction } from '../text/direction.ts';
import type { TextSystem } from '../text/text-system.ts';
import type { Font } from '../text/font.ts';
import {
  type Color,
  type HexColor,
  type Radius,
  resolveColor,
  resolveFont,
  resolveRadius,
  type Theme,
} from '../theme/theme.ts';
import { type TransitionOptions, Transitions } from './transitions.ts';
import { LocalMessage } from './local.ts';
import { Loads } from './loads.ts';
import { Input, type Node, Pass } from './node.ts';
import type { BuildContext, EventContext, LastChild, Viewport } from './widget.ts';

const NO_VIEWPORT: Viewport = { ...EMPTY_RECT, extent: EMPTY_RECT };

/** A widget's view of its node. It notes what the widget reads, so that a change there rebuilds only the readers. */
export class NodeContext implements BuildContext<unknown>, EventContext<unknown> {
  readonly #node: Node;
  #signal: ((value: unknown) => void) | undefined;
  found: Found | undefined;
  selected: TextRange | undefined;
  loads: Loads | undefined;
  cancelWake: (() => void) | undefined;
  transitions: Transitions | undefined;
  lastAnchor: Rect | undefined;

  constructor(node: Node) {
    this.#node = node;
  }

  get state(): unknown {
    return this.#node.state;
  }

  get size(): Size {
    const { width, height } = this.#node.bounds;
    return { width, height };
  }

  get text(): TextSystem {
    return this.#node.tree.host.text;
  }

  get platform(): Platform {
    return this.#node.tree.host.platform;
  }

  get hairline(): number {
    const { scale } = this.#node.tree.metrics;
    return Math.max(1, Math.floor(scale)) / scale;
  }

  get hovered(): boolean {
    return this.#read(Input.hover).tree.pointer.hovered.includes(this.#node);
  }

  get isDropTarget(): boolean {
    return this.#read(Input.hover).tree.pointer.dropTarget === this.#node;
  }

  get drag(): DragView | undefined {
    return this.#read(Input.drag).tree.pointer.drag.seenBy(this.#node);
  }

  get pressed(): boolean {
    return this.#read(Input.press).tree.pointer.pressed === this.#node;
  }

  get focused(): boolean {
    return this.#read(Input.focus).tree.focus.node === this.#node;
  }

  get focusVisible(): boolean {
    return this.focused && this.#node.tree.focus.visible;
  }

  get focusWithin(): boolean {
    return this.#read(Input.focus).tree.focus.node?.isWithin(this.#node) ?? false;
  }

  get focusInOverlay(): boolean {
    const path = this.#read(Input.focus).tree.focus.node?.path() ?? [];
    return path.slice(0, path.indexOf(this.#node) + 1).some(({ isOverlay }) => isOverlay);
  }

  get showsFocus(): boolean {
    return this.#read(Input.focus).tree.focus.visible;
  }

  get theme(): Theme {
    return this.#node.tree.theme;
  }

  get now(): number {
    return this.#node.tree.host.clock.now();
  }

  get anchor(): Rect {
    this.#read(Input.anchor);
    return (this.lastAnchor ??= anchorOf(this.#node));
  }

  get viewport(): Viewport {
    const node = this.#read(Input.viewport);
    const seen =
      node.scroll || !node.parent ? seenFromStart(node) : seenFromStart(node.parent, isPlacedFromRight(node));
    return seen?.viewport ?? NO_VIEWPORT;
  }

  get cover(): Rect {
    return seenFromStart(this.#read(Input.cover))?.cover ?? EMPTY_RECT;
  }

  get lastSize(): Size {
    const { isOverlay, bounds, tree } = this.#read(Input.size);
    // A popup that began without a window to fit in would build the whole of a long list.
    return isOverlay && bounds.width === 0 ? { width: tree.metrics.width, height: tree.metrics.height } : this.size;
  }

  get lastChildren(): ReadonlyMap<string, LastChild> {
    const { children, tree } = this.#read(Input.childSize);
    const inUse = new Set([tree.focus.node, tree.pointer.pressed].flatMap((node) => node?.path() ?? []));
    const last = new Map<string, LastChild>();
    for (const child of children) {
      const { width, height } = child.bounds;
      if (typeof child.slot === 'string') last.set(child.slot, { width, height, isInUse: inUse.has(child) });
    }
    return last;
  }

  get direction(): Direction {
    return this.#node.direction;
  }

  get language(): string {
    return this.#node.tree.locale.language ?? 'en';
  }

  get reducedMotion(): boolean {
    return this.#node.tree.theme.reducedMotion;
  }

  font(font: Font): Font {
    return resolveFont(this.theme, font);
  }

  radius(radius: Radius | undefined): number {
    return resolveRadius(this.theme, radius);
  }

  transition(key: string, target: number, options: TransitionOptions = {}): number {
    return (this.transitions ??= new Transitions(this.#node)).value(key, target, options);
  }

  cycle(milliseconds: number): number {
    return (this.transitions ??= new Transitions(this.#node)).cycle(milliseconds);
  }

  local(run: (cx: EventContext<unknown>) => void): unknown {
    return new LocalMessage(this.#node, run);
  }

  focus(id?: string, options?: { readonly reveal?: boolean }): void {
    this.#node.tree.focus.request(this.#node, id, options?.reveal);
  }

  returnFocus(): void {
    this.#node.tree.focus.giveBack();
  }

  menuItems(commands: readonly ActionCommand<unknown>[]): readonly MenuItem[] {
    return this.#node.tree.host.commands().drawnItems(commands);
  }

  runCommand(commands: readonly ActionCommand<unknown>[], id: string): void {
    this.#node.tree.host.commands().invokeDrawn(commands, id, (message) => this.send(message));
  }

  boundsOf(id: string): Rect | undefined {
    const node = this.#node;
    const found = node.find(id);
    if (!found) return undefined;
    const [outer, inner] = [offsetInWindow(node), offsetInWindow(found)];
    const rect = { ...found.bounds, x: inner.x - outer.x, y: inner.y - outer.y };
    return node.isMirrored ? mirror(rect, node.bounds.width) : rect;
  }

  snap(length: number): number {
    return snap(length, this.#node.tree.metrics.scale);
  }

  wakeAfter(milliseconds: number): void {
    const node = this.#node;
    this.cancelWake?.();
    this.cancelWake = node.tree.host.clock.after(milliseconds, () => {
      deliver(node, { type: 'tick' });
      node.mark(Pass.build);
    });
  }

  readonly color = (color: Color): HexColor => resolveColor(this.#node.tree.theme, color);

  load<Value>(key: string, start: () => Value | ServiceTask<Value>): Value | undefined {
    return (this.loads ??= new Loads(this.#node)).get(key, start);
  }

  get signal(): (value: unknown) => void {
    return (this.#signal ??= (value) => void deliver(this.#node, { type: 'signal', value }));
  }

  stream(key: string, task: ServiceTask<never>, failed: (failure: Failure) => unknown): void {
    (this.loads ??= new Loads(this.#node)).hold(`stream:${key}`, () => ({
      release: this.#node.tree.host.stream(task, this.signal, (failure) => this.signal(failed(failure))),
    }));
  }

  image(source: ImageSource, { width, height }: Size, revision?: string | number): ImageState {
    const node = this.#node;
    const { host, metrics } = node.tree;
    const use = (this.loads ??= new Loads(node)).hold(`image:${revision}:${keyOfImage(source)}`, () =>
      host.images.use(source, revision, () => node.mark(Pass.build)),
    );
    return use.show({ width: width * metrics.scale, height: height * metrics.scale });
  }

  setState(state: unknown): void {
    if (Object.is(state, this.#node.state)) return;
    this.#node.state = state;
    this.#node.mark(Pass.build);
  }

  send(message: unknown): void {
    // A `mapView` on the way may turn it into a widget's own message, which goes no further.
    const mapped = this.#node
      .path()
      .reduce((sent, { map }) => (map && !(sent instanceof LocalMessage) ? map(sent) : sent), message);
    if (!(mapped instanceof LocalMessage)) this.#node.tree.host.send(mapped);
    else if (mapped.node.mounted) mapped.run(mapped.node.context);
  }

  pickUp(item: DragItem): void {
    this.#node.tree.pointer.drag.pickUp(this.#node, item);
  }

  announce(text: string): void {
    this.#node.tree.announce(text);
  }

  scrollTo(offset: Partial<Point>): void {
    const node = this.#node;
    if (node.scroll) scrollFromStart(node, offset);
    else if (node.parent) scrollFromStart(node.parent, offset, isPlacedFromRight(node));
  }

  reveal(rect: Rect): void {
    reveal(this.#node, this.#node.isMirrored ? mirror(rect, this.size.width) : rect);
  }

  #read(input: number): Node {
    this.#node.reads |= input;
    return this.#node;
  }
}
