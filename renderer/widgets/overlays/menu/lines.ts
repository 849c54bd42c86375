import { type CommandIntent, isIntent, type MenuItem } from '../../../../shared/commands.ts';
import { type MenuEntry, menuTree } from '../../../../shared/menu-tree.ts';
import type { ActionCommand } from '../../../commands/action-command-map.ts';
import { FONTS } from '../../../text/font.ts';
import { menuLabel } from '../../../theme/strings/overlays.ts';
import type { Context, EventContext } from '../../../view/widget.ts';
import { LastResults } from '../../behavior/last-results.ts';
import { countWhile } from '../../behavior/virtual-rows.ts';
import { shortcutLabel } from '../shortcut-label.ts';

/** A command, or just the name of an intent that only a text control is to carry out. */
export type MenuCommand<Msg> = ActionCommand<Msg> | CommandIntent;

/** One item of a drawn menu. */
export interface Line {
  readonly id: string;
  readonly label: string;
  readonly enabled: boolean;
  /** Within the menu's content. */
  readonly top: number;
  /** A separator comes before it. */
  readonly startsGroup: boolean;
  readonly item?: MenuItem & Pick<ActionCommand<unknown>, 'icon' | 'radio'>;
  readonly submenu?: Menu;
}

/** One level of a drawn menu, measured. */
export interface Menu {
  readonly id: string;
  readonly label: string;
  /** The id of what opens it. */
  readonly opener: string;
  readonly lines: readonly Line[];
  readonly width: number;
  readonly height: number;
  readonly lineHeight: number;
  /** Whether any line has one, for which all leave room. */
  readonly hasChecks: boolean;
  readonly hasIcons: boolean;
}

export const SEPARATOR_HEIGHT = 9;
export const INSET = 8;
/** The width of a check mark, an icon or a chevron, with its gap. */
export const SLOT = 24;
export const SHORTCUT_GAP = 24;
const [MIN_WIDTH, MAX_WIDTH] = [168, 400];
/** Only the lines with the most characters are measured. */
const MEASURED = 32;

const menus = new LastResults<Menu>();

/** The commands, without the bare intents. */
function commandsOf<Msg>(listed: readonly MenuCommand<Msg>[]): ActionCommand<Msg>[] {
  return listed.filter((each) => typeof each !== 'string');
}

export function idOf(listed: MenuCommand<unknown>): string {
  return typeof listed === 'string' ? listed : listed.id;
}

/** The items for just these commands, in their order. */
export function itemsOf(listed: readonly MenuCommand<unknown>[], cx: Context<unknown>): MenuItem[] {
  const items = new Map<string, MenuItem>();
  for (const item of cx.menuItems(commandsOf(listed))) items.set(item.id, item);
  return listed.map((each) => items.get(idOf(each))).filter((item) => item !== undefined);
}

/** The menu of just these commands. It is laid out again only when they, the standard items or the look have changed. */
export function menuOfCommands(
  id: string,
  label: string,
  listed: readonly MenuCommand<unknown>[],
  cx: Context<unknown>,
): Menu {
  const inputs = [id, label, cx.menuItems([]), cx.platform, cx.theme, cx.text.version];
  return menus.get(listed, inputs, () =>
    menuOf({ id, opener: id, label }, itemsOf(listed, cx), commandsOf(listed), cx),
  );
}

/** Carries out what was chosen from such a menu. */
export function runListed(listed: readonly MenuCommand<unknown>[], id: string, cx: EventContext<unknown>): void {
  cx.runCommand(commandsOf(listed.filter((each) => idOf(each) === id)), id);
}

/** Lays items out as a menu and its submenus. Each command's line gets the id `<id>.<command>`. */
export function menuOf(
  { id, opener, label }: Pick<Menu, 'id' | 'opener' | 'label'>,
  items: readonly MenuItem[],
  commands: readonly ActionCommand<unknown>[],
  cx: Context<unknown>,
): Menu {
  const own = new Map<string, ActionCommand<unknown>>();
  for (const command of commands) own.set(command.id, command);
  const lineHeight = cx.font(FONTS.body).lineHeight + 8;
  const level = (entries: readonly MenuEntry<MenuItem>[], parent: string, name: string): Menu => {
    let height = 0;
    const lines = entries.map((entry): Line => {
      const { startsGroup } = entry;
      const top = height + (startsGroup ? SEPARATOR_HEIGHT : 0);
      height = top + lineHeight;
      if ('entries' in entry) {
        const lineId = `${parent}.${entry.title}`;
        return {
          id: lineId,
          label: entry.title,
          enabled: true,
          top,
          startsGroup,
          submenu: level(entry.entries, lineId, entry.title),
        };
      }
      const { item } = entry;
      const command = own.get(item.id);
      const shown = command && !isIntent(item.id) ? item.label : menuLabel(item.label, cx.theme.strings);
      return {
        id: `${id}.${item.id}`,
        label: shown,
        enabled: item.enabled,
        top,
        startsGroup,
        item: command?.icon || command?.radio ? { ...item, icon: command.icon, radio: command.radio } : item,
      };
    });
    const hasChecks = lines.some(({ item }) => item?.checked !== undefined);
    const hasIcons = lines.some(({ item }) => item?.icon);
    const width = Math.ceil(2 * INSET + (Number(hasChecks) + Number(hasIcons)) * SLOT + widest(lines, cx));
    const fitted = Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, width));
    return {
      id: `${parent}.menu`,
      opener: parent,
      label: name,
      lines,
      width: fitted,
      height,
      lineHeight,
      hasChecks,
      hasIcons,
    };
  };
  return level(menuTree(items), opener, label);
}

/** The index of the last line that starts at or above a height. */
export function lineAt({ lines }: Menu, y: number): number {
  return Math.max(0, countWhile(lines.length, (index) => (lines[index]?.top ?? 0) <= y) - 1);
}

function widest(lines: readonly Line[], cx: Context<unknown>): number {
  const lengthOf = ({ label, item }: Line): number => label.length + (item?.shortcut?.length ?? 0);
  const widthOf = ({ label, item, submenu }: Line): number => {
    const keys = item?.shortcut && cx.text.width(shortcutLabel(item.shortcut, cx.platform), cx.font(FONTS.caption));
    return cx.text.width(label, cx.font(FONTS.body)) + 2 + (keys ? SHORTCUT_GAP + keys : submenu ? SLOT + INSET : 0);
  };
  const longest = lines.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, MEASURED);
  return Math.max(0, ...longest.map(widthOf));
}
