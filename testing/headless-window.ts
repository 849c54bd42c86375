import type { MenuItem } from '../shared/commands.ts';
import type { FileGrant } from '../shared/files.ts';
import type { Point, SurfaceMetrics } from '../shared/geometry.ts';
import type { InputEvent, Modifiers, Platform } from '../shared/input.ts';
import type { SemanticsAction } from '../shared/semantics.ts';
import type { HostRuntimeDriver } from '../renderer/runtime/host-runtime-driver.ts';
import { rangeOf } from '../renderer/text/editing.ts';
import { parseShortcut } from '../renderer/input/shortcut.ts';
import type { HeadlessApp } from './headless-app.ts';
import type { HeadlessNative } from './headless-native.ts';
import type { HeadlessSurface } from './headless-surface.ts';
import { descendants, type NodeSnapshot } from './semantic-mirror.ts';

/** A node's id, which means its centre, or a point in the window. */
export type Target = string | Point;

const NO_MODIFIERS: Modifiers = { shift: false, ctrl: false, alt: false, meta: false };

/** One window of a headless app. Each action resolves once the app has settled. */
export class HeadlessWindow {
  readonly #platform: Platform;

  constructor(
    readonly app: HeadlessApp,
    readonly scene: string,
    readonly native: HeadlessNative,
    readonly surface: HeadlessSurface,
    readonly driver: HostRuntimeDriver,
  ) {
    this.#platform = app.platform;
  }

  get title(): string {
    return this.surface.title;
  }

  /** The whole semantic tree. */
  tree(): NodeSnapshot {
    this.driver.flush();
    return this.surface.semantics.snapshot();
  }

  /** The nodes that have all of these properties, in reading order. */
  find(query: Partial<Pick<NodeSnapshot, 'id' | 'role' | 'text' | 'label' | 'selected' | 'focused'>>): NodeSnapshot[] {
    const wanted = Object.entries(query) as [keyof typeof query, unknown][];
    return descendants(this.tree()).filter((node) => wanted.every(([name, value]) => node[name] === value));
  }

  /** The one node with this id. */
  node(id: string): NodeSnapshot {
    const [node, ...others] = this.find({ id });
    if (node && others.length === 0) return node;
    if (node) throw new Error(`${others.length + 1} nodes have the id "${id}".`);
    const ids = this.find({}).flatMap((each) => each.id ?? []);
    throw new Error(
      `No node has the id "${id}". The window has: ${ids.slice(0, 40).join(', ')}${ids.length > 40 ? ', …' : ''}`,
    );
  }

  focused(): NodeSnapshot | undefined {
    return this.find({ focused: true })[0];
  }

  /** Performs a semantic action, as a screen reader would. It throws if the runtime refuses. */
  async act(id: string, action: SemanticsAction): Promise<void> {
    const { refused } = this.driver.performSemanticsAction({ node: this.node(id).key, generation: 'latest', action });
    if (refused) throw new Error(`Cannot ${action.type} "${id}": ${refused}.`);
    await this.app.settle();
  }

  press(id: string): Promise<void> {
    return this.act(id, { type: 'activate' });
  }

  fill(id: string, text: string): Promise<void> {
    return this.act(id, { type: 'set-text', text });
  }

  /** Presses keys in turn, each written like a shortcut: `Tab`, `Shift+ArrowLeft`, `Mod+A`. */
  keys(...shortcuts: string[]): Promise<void> {
    return this.input(
      ...shortcuts.map((shortcut) => ({ type: 'key' as const, ...parseShortcut(shortcut, this.#platform) })),
    );
  }

  /** Types into the focused text control, a character at a time. */
  type(text: string): Promise<void> {
    for (const character of text) {
      if (this.driver.input({ type: 'key', key: character, ...NO_MODIFIERS })) continue;
      const selection = this.focused()?.editing?.selection;
      if (selection) this.driver.input({ type: 'replace-text', ...rangeOf(selection), text: character });
    }
    return this.app.settle();
  }

  hover(target: Target): Promise<void> {
    return this.input(this.#pointer('pointer-move', target, 0));
  }

  click(target: Target, { clicks = 1 } = {}): Promise<void> {
    const presses = Array.from({ length: clicks }, (_, index) => index + 1);
    return this.input(
      ...presses.flatMap((count) => [
        this.#pointer('pointer-down', target, count),
        this.#pointer('pointer-up', target, count),
      ]),
    );
  }

  drag(from: Target, to: Target): Promise<void> {
    return this.input(
      this.#pointer('pointer-down', from, 1),
      this.#pointer('pointer-move', to, 1),
      this.#pointer('pointer-up', to, 1),
    );
  }

  /** Holds files over a place, without dropping them. */
  dragFiles(target: Target): Promise<void> {
    return this.input({ type: 'file-drag', ...this.#pointOf(target) });
  }

  /** Drops files. The grants can be made up, for the test's own `services` to answer. */
  dropFiles(target: Target, files: readonly FileGrant[]): Promise<void> {
    return this.input({ type: 'file-drop', ...this.#pointOf(target), files });
  }

  wheel(target: Target, { x = 0, y = 0 }: Partial<Point>): Promise<void> {
    return this.input({ type: 'wheel', ...this.#pointOf(target), deltaX: x, deltaY: y });
  }

  /** Makes a secondary click, and gives the items of the context menu that it opens. */
  async contextClick(target: Target): Promise<readonly MenuItem[]> {
    await this.input({ type: 'context-menu', at: this.#pointOf(target) });
    return this.native.contextMenu?.items ?? [];
  }

  /** The items of the menu bar. */
  get menu(): readonly MenuItem[] {
    return this.native.menu;
  }

  /** Chooses an item of the open context menu, or else of the menu bar. */
  async choose(id: string): Promise<void> {
    const item = (this.native.contextMenu?.items ?? this.menu).find((each) => each.id === id);
    if (!item?.enabled)
      throw new Error(item ? `The command "${id}" is disabled.` : `No menu lists the command "${id}".`);
    this.native.contextMenu = undefined;
    this.driver.invokeCommand(id);
    await this.app.settle();
  }

  /** Sends raw input. */
  input(...events: InputEvent[]): Promise<void> {
    this.native.contextMenu = undefined;
    for (const event of events) this.driver.input(event);
    return this.app.settle();
  }

  resize(metrics: Partial<SurfaceMetrics>): Promise<void> {
    this.native.resize(metrics);
    return this.app.settle();
  }

  /** Presses the window's close button. The program may hold the close. */
  close(): Promise<void> {
    this.native.report({ type: 'close-requested' });
    return this.app.settle();
  }

  /** Kills the window's page, and gives the one that the host starts in its place, unless the host gives up. */
  async crash(): Promise<HeadlessWindow | undefined> {
    this.native.report({ type: 'crashed', reason: 'killed' });
    await this.app.settle();
    return this.app.windows.find(({ native }) => native === this.native);
  }

  /** What the window shows, as RGBA device pixels. */
  pixels(): { width: number; height: number; data: Uint8ClampedArray } {
    this.driver.flush();
    const canvas = this.surface.session.composite();
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  }

  /** What the window shows, as a PNG file. */
  screenshot(): Buffer {
    this.driver.flush();
    return this.surface.session.composite().toBuffer('image/png');
  }

  #pointer(type: 'pointer-down' | 'pointer-move' | 'pointer-up', target: Target, clicks: number): InputEvent {
    return { type, ...this.#pointOf(target), clicks, ...NO_MODIFIERS };
  }

  #pointOf(target: Target): Point {
    if (typeof target !== 'string') return target;
    const { x, y, width, height } = this.node(target).bounds;
    return { x: x + width / 2, y: y + height / 2 };
  }
}
