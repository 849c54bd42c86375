import type { MenuItem } from '../../../shared/commands.ts';
import type { KeyInput } from '../../../shared/input.ts';
import { menuTitles } from '../../../shared/menu-tree.ts';
import type { ActionCommand } from '../../commands/action-command-map.ts';
import { isPlain } from '../../input/keys.ts';
import { findByShortcut } from '../../input/shortcut.ts';
import { menuLabel } from '../../theme/strings/overlays.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Context, EventContext, Widget } from '../../view/widget.ts';
import { rove } from '../behavior/roving.ts';
import { typeAhead } from '../behavior/type-ahead.ts';
import { windowListener } from '../behavior/window-listener.ts';
import type { ViewProps } from '../box.ts';
import { barTitle } from './menu/bar-title.ts';
import { itemsOf, menuOf } from './menu/lines.ts';
import { menuPopup, type MenuStart } from './menu/menu.ts';

export interface MenuBarProps<Msg> extends ViewProps {
  /** A title gets the id `<id>.<title>`, its menu `<id>.<title>.menu`, and each item `<id>.<command>`. */
  readonly id: string;
  /** Those that have a `menu` are listed. */
  readonly commands: readonly ActionCommand<Msg>[];
  /** The accessible name. */
  readonly label?: string;
  /** `false` leaves out what a native bar adds: the intents, Find and the zoom. */
  readonly standardItems?: boolean;
}

type Props = MenuBarProps<unknown>;

interface State {
  /** A title. The default is the first. */
  readonly active?: string;
  readonly open?: MenuStart;
}

interface BarMenu {
  readonly title: string;
  readonly label: string;
  readonly items: readonly MenuItem[];
}

const OPENING_KEYS: ReadonlyMap<string, MenuStart> = new Map([
  ['Enter', 'first'],
  [' ', 'first'],
  ['ArrowDown', 'first'],
  ['ArrowUp', 'last'],
]);

const widget: Widget<Props, State> = {
  state: (_, previous) => previous?.state ?? {},
  layout: (props) => ({ height: 32, ...props, direction: 'row', align: 'center', paddingX: 'xs' }),
  behavior: (props, cx) => ({ focusable: menusOf(props, cx).length > 0, borrowsFocus: true }),
  children(props, cx) {
    const menus = menusOf(props, cx);
    const current = indexOf(menus, cx.state);
    const { active, open } = cx.state;
    const onLeave = cx.local(leave);
    const titles = menus.map(({ title, label }, index) =>
      barTitle({
        id: `${props.id}.${title}`,
        label,
        isActive: index === current,
        hasRing: index === current && cx.focusVisible,
        followsPointer: open !== undefined,
        popup: open && title === active && dropDown(props, menus, index, open, cx),
        onActive: (start) => cx.local((own) => goTo(props, title, start, own)),
        onLeave,
      }),
    );
    const onKey = (input: KeyInput): { message: unknown } | undefined => {
      const message = answerWindowKey(props, menus, input, cx);
      return message === undefined ? undefined : { message };
    };
    return [...titles, menus.length > 0 && windowListener({ onKey })];
  },
  semantics: ({ label }, cx) => ({ role: 'menubar', label: label ?? cx.theme.strings.menuBar }),
  event(props, event, cx) {
    if (event.type === 'blur') cx.setState({});
    if (event.type !== 'key' || !isPlain(event)) return false;
    if (event.key === 'Escape') {
      leave(cx);
      return true;
    }
    const menus = menusOf(props, cx);
    const items = { count: menus.length, current: indexOf(menus, cx.state) };
    const start = OPENING_KEYS.get(event.key);
    const labelOf = (index: number): string => menus[index]?.label ?? '';
    const next = start
      ? items.current
      : (rove(event, items, { axis: 'horizontal', wraps: true }) ??
        typeAhead(event, { ...items, labelOf }, undefined, 0)?.index);
    if (next !== undefined) goTo(props, menus[next]?.title, start, cx);
    return next !== undefined;
  },
};

function menusOf({ commands, standardItems = true }: Props, cx: Context<State>): BarMenu[] {
  const all = standardItems ? cx.menuItems(commands) : itemsOf(commands, cx);
  const last = all.filter(({ menu }) => menu === 'app').map((item) => ({ ...item, group: `app ${item.group}` }));
  return menuTitles(all, last.length > 0 ? ['File'] : []).map((title) => ({
    title,
    label: menuLabel(title, cx.theme.strings),
    items: [...all.filter(({ menu }) => menu === title), ...(title === 'File' ? last : [])],
  }));
}

function indexOf(menus: readonly BarMenu[], { active }: State): number {
  return Math.max(
    0,
    menus.findIndex(({ title }) => title === active),
  );
}

function goTo({ id }: Props, active: string | undefined, open: MenuStart | undefined, cx: EventContext<State>): void {
  cx.setState({ active, open });
  cx.focus(open ? `${id}.${active}.menu` : id);
}

function leave(cx: EventContext<State>): void {
  cx.setState({});
  cx.returnFocus();
}

function dropDown(
  props: Props,
  menus: readonly BarMenu[],
  index: number,
  start: MenuStart,
  cx: BuildContext<State>,
): View<unknown> {
  const { id, commands } = props;
  const { title = '', label = '', items = [] } = menus[index] ?? {};
  return menuPopup(
    {
      menu: menuOf({ id, opener: `${id}.${title}`, label }, items, commands, cx),
      start,
      onChoose: (command) =>
        cx.local((own) => {
          leave(own);
          own.runCommand(commands, command);
        }),
      onDismiss: (reason) =>
        cx.local((own) => {
          if (reason === 'outside') leave(own);
          else if (reason === 'escape') goTo(props, title, undefined, own);
          else own.setState({ active: title });
        }),
      // Tab goes on from the bar, and a shortcut is for the control that had the focus.
      onLeave: (key) => cx.local((own) => (key === 'Tab' ? own.setState({}) : leave(own))),
      onSide: (step) => cx.local((own) => goTo(props, menus.at((index + step) % menus.length)?.title, 'first', own)),
    },
    { offset: 2 },
  );
}

/** F10 and Alt go to the bar and back, and Alt with a title's first letter opens its menu. A command's shortcut comes first. */
function answerWindowKey(props: Props, menus: readonly BarMenu[], input: KeyInput, cx: BuildContext<State>): unknown {
  const { key, ctrl, meta, alt, shift, altGraph, repeat } = input;
  if (ctrl || meta || shift || altGraph || repeat) return undefined;
  const toggles = !alt && (key === 'F10' || key === 'Alt');
  const named =
    alt && cx.platform !== 'mac' ? menus.find(({ label }) => label[0]?.toLowerCase() === key.toLowerCase()) : undefined;
  if ((!toggles && !named) || findByShortcut(props.commands, input, cx.platform)) return undefined;
  return cx.local((own) =>
    toggles && own.focusWithin ? leave(own) : goTo(props, named?.title, named && 'first', own),
  );
}

/** A drawn menu bar, for a window without a frame. Given a program's `commands`, it lists what the native bar would. */
export function menuBar<const Msg = never>(props: MenuBarProps<Msg>): View<NoInfer<Msg>> {
  return viewOf(widget, props);
}
