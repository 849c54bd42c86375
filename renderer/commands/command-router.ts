import { INTENTS, isIntent, isNativeIntent, type MenuItem } from '../../shared/commands.ts';
import type { Point } from '../../shared/geometry.ts';
import type { KeyInput } from '../../shared/input.ts';
import { ZOOM_COMMANDS } from '../../shared/zoom.ts';
import { deliver } from '../input/deliver.ts';
import { hostTask } from '../runtime/service-task.ts';
import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { type ActionCommand, ActionCommandMap, type BuiltInCommand, type CommandTarget } from './action-command-map.ts';

export interface CommandRouterHost {
  readonly keepsZoom?: boolean;
  /** The program's commands for the current model. */
  commands(this: void): readonly ActionCommand<unknown>[];
  builtIns(this: void): readonly BuiltInCommand[];
  showMenu(this: void, items: MenuItem[], at: Point): void;
  useClipboard(this: void, intent: 'cut' | 'copy' | 'paste'): void;
}

/** These come and go with the host, and with what the window shows. */
const isBuiltIn = (id: string): boolean => id.startsWith('casement.');

/** Takes shortcuts and menu choices to the focused text control or the program, and says what menus should show. */
export class CommandRouter {
  readonly #tree: Tree;
  readonly #host: CommandRouterHost;

  constructor(tree: Tree, host: CommandRouterHost) {
    this.#tree = tree;
    this.#host = host;
  }

  /** What the window's menu bar lists. */
  menuBar(): MenuItem[] {
    return this.#map().items.filter(({ menu }) => menu !== undefined);
  }

  /** Where a command would go now, given its id or a press of its shortcut. Nowhere, if it is disabled. */
  targetOf(command: string | KeyInput): CommandTarget | undefined {
    const map = this.#map();
    const id = typeof command === 'string' ? command : map.idFor(command);
    return id === undefined ? undefined : map.targetOf(id);
  }

  /** Says whether the key was a shortcut that has been dealt with. */
  pressKey(input: KeyInput): boolean {
    let map = this.#map();
    // What is being typed may be all that a disabled command lacks.
    if (!this.#isComposing && map.isDisabledShortcut(input)) map = this.#mapAfterEdit();
    const id = map.idFor(input);
    if (id === undefined) return false;
    const target = map.targetOf(id);
    const repeats = id === 'undo' || id === 'redo' || (target && 'run' in target && target.repeats);
    if (input.repeat && !repeats) return !this.#isForBrowser(id);
    return !this.invoke(id);
  }

  /** Runs a command if it is enabled now. Returns whether the browser must carry it out in the focused text control. */
  invoke(id: string): boolean {
    // macOS offers its menus every key that the page has left alone, as it does those of a composition.
    if (this.#isComposing) return false;

    if (this.#isForBrowser(id)) return true;
    const focused = this.#tree.focus.node;
    let target = this.#map().targetOf(id);
    if (target && 'message' in target) target = this.#mapAfterEdit().targetOf(id);
    if (target && 'message' in target) this.#tree.host.send(target.message);
    else if (target && 'run' in target) target.run();
    else if (target && focused) deliver(focused, { type: 'intent', intent: target.intent });
    return false;
  }

  /** What a drawn menu of these commands can list. Its intents are those of the control that it took the focus from. */
  drawnItems(commands: readonly ActionCommand<unknown>[]): readonly MenuItem[] {
    return this.#mapOf(commands, this.#tree.focus.lender, false).items;
  }

  /** Runs what was chosen from a drawn menu, if it is enabled now. */
  invokeDrawn(commands: readonly ActionCommand<unknown>[], id: string, send: (message: unknown) => void): void {
    const { focus } = this.#tree;
    const { lender } = focus;
    const target = this.#mapOf(commands, lender, false).targetOf(id);
    if (!target) return;
    if ('message' in target) return send(target.message);
    if (lender) focus.set(lender);
    if ('run' in target) target.run();
    else if (isNativeIntent(target.intent)) this.#host.useClipboard(target.intent);
    else if (lender) deliver(lender, { type: 'intent', intent: target.intent });
  }

  /** Opens the context menu of the selected labels, or else of the first of these nodes that has one, drawn or native. */
  showContextMenu(path: readonly Node[], at: Point, byKeyboard: boolean): boolean {
    // What floats above a view is no part of it.
    const owner = path.find((node) => node.behavior.contextMenu ?? (node.behavior.takesText || node.isOverlay));
    const behavior = owner?.isOverlay ? undefined : owner?.behavior;
    const event = { type: 'context-menu', x: at.x, y: at.y, byKeyboard } as const;
    if (owner && behavior?.contextMenu && this.#tree.pointer.selection.isEmpty && deliver(owner, event)) return true;
    const own = behavior?.contextMenu ?? (behavior ? Object.keys(INTENTS) : []);
    const ids = this.#tree.pointer.selection.isEmpty ? own : ['copy', 'select-all'];
    const { items } = this.#map();
    const listed = ids.flatMap((id) => items.find((item) => item.id === id) ?? []);
    const unknown = ids.find((id) => !items.some((item) => item.id === id) && !isBuiltIn(id));
    if (unknown !== undefined) {
      const advice = 'Declare it in `commands`, with `enabled: false` while it does not apply.';
      this.#tree.host.fail(new Error(`A contextMenu lists "${unknown}", and no command has that id. ${advice}`));
      return true;
    }
    if (listed.length > 0) this.#host.showMenu(listed, at);
    return listed.length > 0;
  }

  get #isComposing(): boolean {
    return this.#tree.focus.node?.published?.semantics?.editing?.composition !== undefined;
  }

  #isForBrowser(id: string): boolean {
    if (!isIntent(id) || !isNativeIntent(id) || !('intent' in (this.#map().targetOf(id) ?? {}))) return false;
    const { focus, pointer } = this.#tree;
    if (id === 'paste' || !pointer.selection.isEmpty) return true;
    // A widget that has no text to give gets the intent, so that it can say why.
    const text = (): string | undefined => focus.node?.widget.selectedText?.(focus.node.props, focus.node.context);
    return this.#tree.guard(text, undefined) !== undefined;
  }

  #map(): ActionCommandMap {
    const tree = this.#tree;
    const commands = this.#host.commands();
    const { node, modal } = tree.focus;
    const build = (): ActionCommandMap => this.#mapOf(commands, node, modal !== undefined);
    return tree.guard(build, undefined) ?? new ActionCommandMap([], [], [], true, tree.host.platform);
  }

  /** The commands once the model has what is being typed. */
  #mapAfterEdit(): ActionCommandMap {
    this.#tree.focus.finishEdit();
    return this.#map();
  }

  #mapOf(commands: readonly ActionCommand<unknown>[], node: Node | undefined, isBlocked: boolean): ActionCommandMap {
    const tree = this.#tree;
    const { selection } = tree.pointer;
    const selectAll = { id: 'select-all', enabled: true, run: () => selection.selectAll() };
    const zoom = ZOOM_COMMANDS.map(({ step, ...command }) => ({
      ...command,
      menu: 'View',
      enabled: true,
      run: () => void tree.host.load(hostTask('page.zoom', step), () => {}),
    }));
    return new ActionCommandMap(
      commands,
      selection.isEmpty ? (node?.widget.intents?.(node.props, node.context) ?? []) : ['copy'],
      [selectAll, ...this.#host.builtIns(), ...(this.#host.keepsZoom ? [] : zoom)],
      isBlocked,
      tree.host.platform,
    );
  }
}
