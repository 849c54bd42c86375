import { type CommandIntent, INTENTS, isIntent, type MenuItem } from '../../shared/commands.ts';
import type { KeyInput, Platform } from '../../shared/input.ts';
import { findByShortcut, parseShortcut } from '../input/shortcut.ts';
import type { IconShape } from '../widgets/icon.ts';

/** Something that the user can ask for by a shortcut or from a menu. */
export interface ActionCommand<Msg> {
  /** Unique in the window. With the name of a CommandIntent, such as `copy`, the command is that intent's handler. */
  readonly id: CommandIntent | (string & {});
  /** An intent has a standard label, shortcut and place, and ignores these. */
  readonly label?: string;
  /** Such as `Mod+Shift+F`, where `Mod` is Cmd on macOS and Ctrl elsewhere. */
  readonly shortcut?: string;
  /** The title of the menu that lists it. `app` is the application's menu on macOS, and the end of File elsewhere. */
  readonly menu?: string;
  /** The title of the submenu that lists it, or the titles that lead there. */
  readonly submenu?: string | readonly string[];
  /** A separator comes between neighbours of different groups. */
  readonly group?: string;
  readonly enabled?: boolean;
  /** Makes the menu item a checkbox. */
  readonly checked?: boolean;
  /** With `checked`: it is one of several choices, and a drawn menu shows a radio button. */
  readonly radio?: boolean;
  /** Only drawn menus show it. */
  readonly icon?: IconShape;
  readonly message: Msg;
}

/** Where an enabled command goes. */
export type CommandTarget = { readonly intent: CommandIntent } | { readonly message: unknown } | BuiltInCommand;

/** A command that the runtime carries out, unless the program has one with the same id or shortcut. */
export interface BuiltInCommand {
  readonly id: string;
  /** Lists it in a menu. An intent is there already. */
  readonly label?: string;
  /** It comes last in this menu. Without one, it follows the intents in Edit. */
  readonly menu?: string;
  readonly shortcut?: string;
  readonly aliases?: readonly string[];
  readonly enabled: boolean;
  /** Holding its keys down repeats it. */
  readonly repeats?: boolean;
  run(this: void): void;
}

const MAX_LABEL_LENGTH = 200;

/** A window's commands at one moment: the program's, and the intents as the focus leaves them. */
export class ActionCommandMap {
  /** The intents come first. */
  readonly items: readonly MenuItem[];
  readonly #targets = new Map<string, CommandTarget>();
  readonly #platform: Platform;
  readonly #claimed: readonly ActionCommand<unknown>[];
  readonly #aliases: { readonly id: string; readonly shortcut: string }[] = [];

  /** `textIntents` are those that the focused control or the selection can use. While `isBlocked`, nothing goes to the program. */
  constructor(
    commands: readonly ActionCommand<unknown>[],
    textIntents: readonly CommandIntent[],
    builtIns: readonly BuiltInCommand[],
    isBlocked: boolean,
    platform: Platform,
  ) {
    this.#platform = platform;
    const ids = new Set<string>();
    for (const { id, enabled = true, message } of commands) {
      if (ids.size === ids.add(id).size) throw new Error(`Two commands have the id "${id}".`);
      if (enabled && !isBlocked) this.#targets.set(id, { message });
    }
    const claimed = (this.#claimed = isBlocked ? [] : commands);
    const isFree = (shortcut: string): boolean =>
      !findByShortcut(claimed, { type: 'key', ...parseShortcut(shortcut, platform) }, platform);
    const standard = builtIns.flatMap((command) => {
      const { id, label, shortcut, aliases = [], enabled, menu = 'Edit' } = command;
      if (claimed.some((each) => each.id === id)) return [];
      if (enabled) this.#targets.set(id, command);
      // One taken shortcut takes them all, or a diagram that knows only `+` would have the window zoom on `=`.
      const hasKeys = shortcut !== undefined && [shortcut, ...aliases].every(isFree);
      if (hasKeys) this.#aliases.push(...aliases.map((alias) => ({ id, shortcut: alias })));
      if (label === undefined || ids.has(id)) return [];
      return { id, label, shortcut: hasKeys ? shortcut : undefined, menu, group: 'casement' };
    });
    if (platform !== 'mac') this.#aliases.push({ id: 'redo', shortcut: 'Ctrl+Y' });
    for (const intent of textIntents) this.#targets.set(intent, { intent });

    const isEnabled = (id: string): boolean => this.#targets.has(id);
    const intents = Object.entries(INTENTS).map(([id, standard]) => ({ id, ...standard, menu: 'Edit' }));
    const own = commands
      .filter(({ id }) => !isIntent(id))
      .map(({ id, label = id, shortcut, checked, menu, submenu, group }) => ({
        id,
        label: label.slice(0, MAX_LABEL_LENGTH),
        shortcut,
        checked,
        menu,
        group,
        enabled: isEnabled(id),
        ...(submenu !== undefined && { submenu: [submenu].flat().map((title) => title.slice(0, MAX_LABEL_LENGTH)) }),
      }));
    const [inEdit, elsewhere] = [
      standard.filter(({ menu }) => menu === 'Edit'),
      standard.filter(({ menu }) => menu !== 'Edit'),
    ];
    const stated = (item: Omit<MenuItem, 'enabled'>): MenuItem => ({ ...item, enabled: isEnabled(item.id) });
    this.items = [...[...intents, ...inEdit].map(stated), ...own, ...elsewhere.map(stated)];
  }

  /** Nothing, if there is no such command or it is disabled. */
  targetOf(id: string): CommandTarget | undefined {
    return this.#targets.get(id);
  }

  /** The id of the enabled command that a key press means. */
  idFor(input: KeyInput): string | undefined {
    const enabled = [...this.items, ...this.#aliases].filter(({ id }) => this.#targets.has(id));
    return findByShortcut(enabled, input, this.#platform)?.id;
  }

  /** Whether a key press would mean one of the program's own commands, if the model enabled it. */
  isDisabledShortcut(input: KeyInput): boolean {
    return this.idFor(input) === undefined && findByShortcut(this.#claimed, input, this.#platform) !== undefined;
  }
}
