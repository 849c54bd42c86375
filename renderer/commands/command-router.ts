import { INTENTS, isIntent, isNativeIntent, type MenuItem } from '../../shared/commands.ts';
import type { Point } from '../../shared/geometry.ts';
import type { KeyInput } from '../../shared/input.ts';
import { deliver } from '../input/deliver.ts';
import { zoomFor, zoomIdFor, zoomItems } from '../input/zoom.ts';
import type { Node } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import { type ActionCommand, ActionCommandMap } from './action-command-map.ts';

export interface CommandRouterHost {
  /** The program's commands for the current model. */
  commands(this: void): readonly ActionCommand<unknown>[];
  showMenu(this: void, items: MenuItem[], at: Point): void;
}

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
    const { items } = this.#map();
    return [...items.filter(({ menu }) => menu !== undefined), ...zoomItems(items, this.#tree.host.platform)];
  }

  /** Says whether the key was a shortcut that has been dealt with. */
  pressKey(input: KeyInput): boolean {
    const map = this.#map();
    const id = map.idFor(input) ?? zoomIdFor(input, map.items, this.#tree.host.platform);
    if (id === undefined) return false;
    // Holding the keys down repeats undo and redo, and nothing else.
    if (input.repeat && id !== 'undo' && id !== 'redo') return !this.#isForBrowser(id);
    return !this.invoke(id);
  }

  /** Runs a command if it is enabled now. Returns whether the browser must carry it out in the focused text control. */
  invoke(id: string): boolean {
    // macOS offers its menus every key that the page has left alone, as it does those of a composition.
    const focused = this.#tree.focus.node;
    if (focused?.published?.semantics?.editing?.isComposing) return false;
    if (zoomFor(id, this.#tree.host)) return false;
    if (this.#isForBrowser(id)) return true;
    const target = this.#map().targetOf(id);
    if (target && 'message' in target) this.#tree.host.send(target.message);
    else if (target && focused) deliver(focused, { type: 'intent', intent: target.intent });
    return false;
  }

  /** Opens the context menu of the first of these nodes that has one. */
  showContextMenu(path: readonly Node[], at: Point): boolean {
    const { behavior } = path.find((node) => node.behavior.contextMenu ?? node.behavior.takesText) ?? {};
    const ids = behavior?.contextMenu ?? (behavior ? Object.keys(INTENTS) : []);
    const { items } = this.#map();
    const listed = ids.flatMap((id) => items.find((item) => item.id === id) ?? []);
    if (listed.length > 0) this.#host.showMenu(listed, at);
    return listed.length > 0;
  }

  #isForBrowser(id: string): boolean {
    return isIntent(id) && isNativeIntent(id) && 'intent' in (this.#map().targetOf(id) ?? {});
  }

  #map(): ActionCommandMap {
    const tree = this.#tree;
    const commands = this.#host.commands();
    const { node, modal } = tree.focus;
    const build = (listed: typeof commands): ActionCommandMap =>
      new ActionCommandMap(
        listed,
        node?.widget.intents?.(node.props, node.context) ?? [],
        modal !== undefined,
        tree.host.platform,
      );
    return tree.guard(() => build(commands), undefined) ?? new ActionCommandMap([], [], true, tree.host.platform);
  }
}
