import { NO_MODIFIERS } from '../../renderer/automation/probe.ts';
import { parseShortcut } from '../../renderer/input/shortcut.ts';
import type { Finding } from '../../shared/automation/finding.ts';
import type { DriverInput, WindowMenus } from '../../shared/automation/protocol.ts';
import {
  descendants,
  type NodeSnapshot,
  type NodeState,
  type Snapshot,
  type TreeRead,
} from '../../shared/automation/snapshot.ts';
import { redacted } from '../../shared/automation/redact.ts';
import type { TreeState } from '../../shared/automation/tree-state.ts';
import type { MenuItem } from '../../shared/commands.ts';
import { equal } from '../../shared/equal.ts';
import type { FileGrant } from '../../shared/files.ts';
import type { Point, Size } from '../../shared/geometry.ts';
import type { Modifiers, PointerInput } from '../../shared/input.ts';
import type { SemanticsAction, SemanticsActionRequest, SemanticsReceipt } from '../../shared/semantics.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { AppDriver, WaitOptions } from './app-driver.ts';
import { actionsTaken, DriverError, nearestIds, REFUSALS } from './errors.ts';

/** A node's id, or a node that was found. */
export type NodeTarget = string | Pick<NodeState, 'key'>;

/** A node, which means its centre, or a point in the window. */
export type Target = NodeTarget | Point;

/** Properties that a node must have. */
export type NodeQuery = Partial<NodeState>;

export interface ActOptions {
  /** Refuses the action unless the tree is still at this generation. The default is `latest`. */
  readonly generation?: SemanticsActionRequest['generation'];
}

/** Drives one window, headless or real. Reads are immediate, and each step resolves once the app has settled. */
export abstract class WindowDriver {
  abstract readonly app: AppDriver;
  abstract readonly id: WindowId;
  abstract readonly scene: string;
  abstract get title(): string;

  /** Asks the runtime for an action, and gives its answer without waiting for the app to settle. */
  abstract performSemanticsAction(request: SemanticsActionRequest): Promise<SemanticsReceipt>;

  /** What makes the window, as it is now, harder to use or to test. */
  abstract audit(): Promise<Finding[]>;

  /** What the window shows, as a PNG file. */
  abstract screenshot(): Promise<Buffer>;

  /** Presses the window's close button. The program may hold the close. */
  abstract close(): Promise<void>;

  /** Gives the content this size, or the nearest that the scene allows. */
  abstract resize(size: Partial<Size>): Promise<void>;

  protected abstract menus(): Promise<WindowMenus>;

  protected abstract clickMenuItem(id: string): Promise<void>;

  protected abstract send(events: readonly DriverInput[]): Promise<void>;

  protected get state(): TreeState {
    return this.app.semantics.tree(this.id);
  }

  get generation(): number {
    return this.state.generation;
  }

  get frameCount(): number {
    return this.app.semantics.frameCount(this.id);
  }

  /** The whole tree, for assertions. Use `snapshot` for what leaves the test. */
  tree(): NodeSnapshot {
    return this.state.root();
  }

  /** The whole tree, with secrets redacted. */
  snapshot(): Snapshot {
    return this.app.semantics.snapshot(this.id);
  }

  /** What has changed since a generation, with secrets redacted. */
  read(since?: number): TreeRead {
    return this.app.semantics.read(this.id, since);
  }

  /** The nodes that have all of these properties, in reading order. */
  find(query: NodeQuery): NodeSnapshot[] {
    return descendants(this.tree()).filter((node) => matches(node, query));
  }

  /** The one node with this id. */
  node(id: string): NodeSnapshot {
    const [node, ...others] = this.state.withId(id);
    if (!node) throw new DriverError('not-found', `No node has the id "${id}". ${this.#nearest(id)}`);
    if (others.length > 0) throw new DriverError('ambiguous', `${others.length + 1} nodes have the id "${id}".`);
    return node;
  }

  focused(): NodeSnapshot | undefined {
    return this.state.focused();
  }

  /** Performs a semantic action, as a screen reader would. It throws a DriverError if the runtime refuses. */
  async act(
    target: NodeTarget,
    action: SemanticsAction,
    { generation = 'latest' }: ActOptions = {},
  ): Promise<SemanticsReceipt> {
    const node = typeof target === 'string' ? { id: target } : target.key;
    const answer = this.performSemanticsAction({ node, generation, action });
    return this.app.finishStep(answer.then((receipt) => this.#unlessRefused(receipt, target, action)));
  }

  press(target: NodeTarget): Promise<SemanticsReceipt> {
    return this.act(target, { type: 'activate' });
  }

  /** Replaces a field's text or sets a slider, as Playwright's `fill` does. */
  fill(target: NodeTarget, text: string): Promise<SemanticsReceipt> {
    const isSlider = this.#nodeOf(target)?.role === 'slider';
    return this.act(target, isSlider ? { type: 'set-value', value: text } : { type: 'set-text', text });
  }

  /** Sends raw input. */
  async input(...events: DriverInput[]): Promise<void> {
    await this.app.finishStep(this.send(events));
  }

  /** Presses keys in turn, each written like a shortcut: `Tab`, `Shift+ArrowLeft`, `Mod+A`. */
  keys(...shortcuts: string[]): Promise<void> {
    return this.input(
      ...shortcuts.map((shortcut) => ({ type: 'key' as const, ...parseShortcut(shortcut, this.app.platform) })),
    );
  }

  /** Types wherever the focus is, a key at a time. */
  type(text: string): Promise<void> {
    return this.input({ type: 'typing', text });
  }

  async hover(target: Target): Promise<void> {
    await this.input(pointer('pointer-move', await this.pointOf(target), 0));
  }

  async click(
    target: Target,
    { clicks = 1, ...modifiers }: Partial<Modifiers> & { readonly clicks?: number } = {},
  ): Promise<void> {
    const at = await this.pointOf(target);
    const presses = Array.from({ length: clicks }, (_, index) => index + 1);
    await this.input(
      ...presses.flatMap((count) => [
        pointer('pointer-down', at, count, modifiers),
        pointer('pointer-up', at, count, modifiers),
      ]),
    );
  }

  async drag(from: Target, to: Target): Promise<void> {
    await this.send([pointer('pointer-down', await this.pointOf(from), 1)]);
    // The target may appear only once the press is held. If it is not there, no press may be left behind.
    const end = await this.pointOf(to).catch(async (error: unknown) => {
      await this.input({ type: 'pointer-cancel' });
      throw error;
    });
    await this.input(pointer('pointer-move', end, 1), pointer('pointer-up', end, 1));
  }

  async wheel(target: Target, { x = 0, y = 0 }: Partial<Point>): Promise<void> {
    await this.input({ type: 'wheel', ...(await this.pointOf(target)), deltaX: x, deltaY: y });
  }

  /** Holds files over a place, without dropping them. */
  async dragFiles(target: Target): Promise<void> {
    await this.input({ type: 'file-drag', ...(await this.pointOf(target)) });
  }

  /** Drops files, given as paths or as grants. */
  async dropFiles(target: Target, dropped: readonly (string | FileGrant)[]): Promise<void> {
    const files = await Promise.all(
      dropped.map(async (file) => (typeof file === 'string' ? this.app.grant(file) : file)),
    );
    await this.input({ type: 'file-drop', ...(await this.pointOf(target)), files });
  }

  /** The commands in the menu bar. */
  async menu(): Promise<readonly MenuItem[]> {
    return (await this.menus()).bar;
  }

  /** The commands in the context menu, or none if it is not open. */
  async contextMenu(): Promise<readonly MenuItem[]> {
    return (await this.menus()).context;
  }

  /** Makes a secondary click, and gives the commands in the context menu that it opens. */
  async contextClick(target: Target): Promise<readonly MenuItem[]> {
    await this.input({ type: 'context-menu', at: await this.pointOf(target) });
    return this.contextMenu();
  }

  /** Chooses a command from the open context menu, or else from the menu bar. */
  async choose(id: string): Promise<void> {
    const { bar, context } = await this.menus();
    const [name, items] = context.length > 0 ? ['open context menu', context] : ['menu bar', bar];
    const item = items.find((each) => each.id === id);
    if (!item) {
      const hint =
        items.length > 0
          ? nearestIds(
              id,
              items.map((each) => each.id),
            )
          : 'It is empty.';
      throw new DriverError('not-found', `The ${name} has no command "${id}". ${hint}`);
    }
    if (!item.enabled) throw new DriverError('disabled', `The command "${id}" is disabled.`);
    await this.clickMenuItem(id);
    await this.app.afterStep();
  }

  /** Waits until the one node with this id has these properties. */
  waitFor(id: string, query: NodeQuery = {}, options?: WaitOptions): Promise<NodeSnapshot> {
    const explain = (): string => {
      const node = this.node(id);
      // A whole node is redacted, because its label can be what makes its value a secret.
      const describe = (whole: NodeQuery): string =>
        JSON.stringify(Object.fromEntries(Object.entries(redacted(whole)).filter(([name]) => name in query)));
      return `"${id}" has ${describe(node)}, not ${describe({ ...node, ...query })}.`;
    };
    const check = (): NodeSnapshot | false => {
      const [node, ...others] = this.state.withId(id);
      return node !== undefined && others.length === 0 && matches(node, query) && node;
    };
    return this.app.waitFor(check, explain, options);
  }

  /** Waits until the tree is past a generation, and gives the one that it is at. */
  waitForGeneration(after: number, options?: WaitOptions): Promise<number> {
    const explain = (): string => `The tree did not get past generation ${after}.`;
    return this.app.waitFor(() => this.generation > after && this.generation, explain, options);
  }

  /** Waits until the window has presented more frames than this, for input that repaints and changes no semantics. */
  waitForFrame(after: number, options?: WaitOptions): Promise<number> {
    const explain = (): string => `The window drew nothing after frame ${after}.`;
    return this.app.waitFor(() => this.frameCount > after && this.frameCount, explain, options);
  }

  protected async requestSize(size: Size): Promise<void> {
    const completion = await this.app.request({ type: 'resize', window: this.id, size });
    if (completion.status === 'rejected') throw new DriverError('rejected', completion.reason.message);
  }

  /** Where to point at a target. A node whose centre is scrolled away is first scrolled into view. */
  protected async pointOf(target: Target): Promise<Point> {
    if (typeof target !== 'string' && 'x' in target) return { x: target.x, y: target.y };
    const { key } = typeof target === 'string' ? this.node(target) : target;
    const reach = this.state.reach(key);
    if (reach) return reach;
    await this.act({ key }, { type: 'scroll-into-view' });
    const point = this.state.reach(key, 'anywhere');
    if (!point)
      throw new DriverError(
        'unsupported',
        `Cannot point at ${typeof target === 'string' ? `"${target}"` : `node ${key}`}: none of it is visible.`,
      );
    return point;
  }

  #unlessRefused(receipt: SemanticsReceipt, target: NodeTarget, action: SemanticsAction): SemanticsReceipt {
    const { refused } = receipt;
    if (!refused) return receipt;
    const [name, hint] =
      typeof target === 'string'
        ? [`"${target}"`, refused === 'not-found' ? ` ${this.#nearest(target)}` : '']
        : [`node ${target.key}`, ''];
    const found = refused === 'unsupported' && this.#nodeOf(target);
    const advice = found ? ` ${actionsTaken(found)}` : hint;
    throw new DriverError(refused, `Cannot ${action.type} ${name}: ${REFUSALS[refused]} (${refused}).${advice}`);
  }

  #nodeOf(target: NodeTarget): NodeSnapshot | undefined {
    return (typeof target === 'string' ? this.state.withId(target) : this.find({ key: target.key }))[0];
  }

  #nearest(id: string): string {
    return nearestIds(
      id,
      descendants(this.tree()).flatMap((node) => node.id ?? []),
    );
  }
}

function matches(node: NodeState, query: NodeQuery): boolean {
  return Object.entries(query).every(([name, value]) => equal(node[name as keyof NodeQuery], value));
}

function pointer(type: PointerInput['type'], at: Point, clicks: number, modifiers?: Partial<Modifiers>): PointerInput {
  return { type, ...at, clicks, ...NO_MODIFIERS, ...modifiers };
}
