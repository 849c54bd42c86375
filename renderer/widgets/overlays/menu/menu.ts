import type { Point } from '../../../../shared/geometry.ts';
import type { KeyInput } from '../../../../shared/input.ts';
import { isModifierKey, isPlain } from '../../../input/keys.ts';
import { offsetShowing } from '../../../layout/scrolling.ts';
import { type Child, type View, viewOf } from '../../../view/view.ts';
import type { BuildContext, EventContext, Widget } from '../../../view/widget.ts';
import { type Dismissal, popup, type PopupProps } from '../../behavior/popup.ts';
import { rove } from '../../behavior/roving.ts';
import { typeAhead, type Typed } from '../../behavior/type-ahead.ts';
import { rowsToBuild } from '../../behavior/virtual-rows.ts';
import { scrollbars } from '../../scrollbar.ts';
import { isAiming } from './aim.ts';
import { type LineEvent, lineViews } from './line-view.ts';
import { lineAt, type Menu } from './lines.ts';

/** The line that is active when a menu opens. The pointer starts with none. */
export type MenuStart = 'first' | 'last' | 'none';

/** One open menu. The messages are for the widget that opened the outermost. */
interface MenuProps {
  readonly menu: Menu;
  readonly start: MenuStart;
  onChoose(this: void, command: string): unknown;
  /** Closes this level. */
  onDismiss(this: void, reason: Dismissal): unknown;
  /** Closes every level, for a key that goes on to do something else. */
  onLeave(this: void, key: string): unknown;
  /** Moves to the menu beside it in a bar. */
  onSide?(this: void, step: -1 | 1): unknown;
}

type Props = MenuProps & { readonly id: string; readonly isSubmenu: boolean };

interface State {
  /** Or -1. */
  readonly active: number;
  /** Of the active line's submenu, while that is open. */
  readonly open?: MenuStart;
  /** The line under the pointer, which becomes active and opens its submenu if the pointer stays. */
  readonly pending?: number;
  /** Where the pointer was before its last few pixels of movement. */
  readonly trail?: Point;
  readonly typed?: Typed;
}

type Cx = EventContext<State>;

const PADDING = 4;
const OPEN_DELAY_MS = 120;
/** How long the pointer may rest on another line on its way to a submenu. */
const AIM_DELAY_MS = 300;
/** A shorter move has no direction to speak of. */
const MIN_MOVE = 3;

const level: Widget<Props, State> = {
  state({ menu, start }, previous) {
    if (!previous) return { active: { first: 0, last: menu.lines.length - 1, none: -1 }[start] };
    const { state } = previous;
    // The commands can change while the menu is open, and Enter must not choose whatever took the active one's place.
    const id = previous.props.menu.lines[state.active]?.id;
    if (menu.lines[state.active]?.id === id) return state;
    const active = menu.lines.findIndex((line) => line.id === id);
    return { active, open: active < 0 ? undefined : state.open };
  },
  layout: ({ menu: { width, height }, start }, cx) => ({
    height,
    shrink: 1,
    scrollAxis: 'vertical',
    extent: { width, height },
    scrollTo: start === 'last' && cx.lastSize.height === 0 ? { y: height } : undefined,
  }),
  behavior: () => ({ focusable: true, borrowsFocus: true }),
  children(props, cx) {
    const { menu } = props;
    const { cover, state } = cx;
    const { width } = cx.lastSize;
    const onEvent = (index: number, event: LineEvent): unknown =>
      cx.local((own) => answerLine(props, index, event, own));
    const [first, last] = [lineAt(menu, cover.y), lineAt(menu, cover.y + cover.height)];
    const lines = rowsToBuild(menu.lines.length, first, last, [state.active]).flatMap((index) => {
      const line = menu.lines[index];
      const isActive = index === state.active;
      if (!line) return [];
      return lineViews({
        menu,
        line,
        index,
        width,
        isActive,
        popup: isActive && submenu(props, line.submenu, cx),
        onEvent,
      });
    });
    return [...lines, ...scrollbars()];
  },
  semantics: ({ menu }) => ({ role: 'menu', label: menu.label, controlledBy: [menu.opener], actions: ['dismiss'] }),
  event(props, event, cx) {
    const { pending } = cx.state;
    if (event.type === 'tick' && pending !== undefined) goTo(props, pending, 'none', cx);
    if (event.type === 'key') return answerKey(props, event, cx);
    return event.type === 'action' && event.action.type === 'focus';
  },
};

/** A menu that floats beside the view that it is a child of, and has the focus while it is open. */
export function menuPopup(props: MenuProps, where: PopupProps<unknown>, isSubmenu = false): View<unknown> {
  const { menu, onDismiss } = props;
  return popup(
    { key: menu.id, ...where, width: menu.width + 2 * PADDING, padding: PADDING, takesFocus: true, onDismiss },
    [viewOf(level, { ...props, id: menu.id, isSubmenu })],
  );
}

function submenu(props: Props, menu: Menu | undefined, cx: BuildContext<State>): Child<unknown> {
  const start = cx.state.open;
  if (!menu || !start) return undefined;
  const onDismiss = (): unknown => cx.local((own) => own.setState({ active: own.state.active }));
  return menuPopup({ ...props, menu, start, onDismiss }, { side: 'end', offset: 2, shift: -PADDING }, true);
}

/** Makes a line active. With a `start`, it also opens the line's submenu, if there is one. */
function goTo({ menu }: Props, active: number, start: MenuStart | undefined, cx: Cx): void {
  const opened = start && menu.lines[active]?.submenu;
  cx.setState({ active, open: opened ? start : undefined, trail: cx.state.trail });
  if (opened) cx.focus(opened.id);
}

function choose(props: Props, index: number, start: MenuStart, cx: Cx): void {
  const line = props.menu.lines[index];
  if (line?.submenu) goTo(props, index, start, cx);
  else if (line?.item && line.enabled) cx.send(props.onChoose(line.item.id));
}

function answerLine(props: Props, index: number, event: LineEvent, cx: Cx): void {
  const { state } = cx;
  switch (event.type) {
    case 'hover':
      return followPointer(props, index, event.at, cx);
    case 'leave':
      if (state.active === index && !state.open && !cx.showsFocus) cx.setState({ active: -1 });
      else if (state.pending === index) cx.setState({ ...state, pending: undefined });
      return;
    case 'focus':
    case 'collapse':
      return goTo(props, index, undefined, cx);
    case 'click':
    case 'activate':
      return choose(props, index, event.type === 'click' ? 'none' : 'first', cx);
  }
}

function followPointer(props: Props, index: number, at: Point, cx: Cx): void {
  const { state } = cx;
  const { lines } = props.menu;
  const from = state.trail ?? at;
  const isSlight = Math.hypot(at.x - from.x, at.y - from.y) < MIN_MOVE;
  const trail = isSlight ? from : at;
  const opened = state.open && lines[state.active]?.submenu;
  if (opened && index === state.active) return cx.setState({ ...state, trail, pending: undefined });
  const target = opened && cx.boundsOf(opened.id);
  if (target && (isSlight || isAiming(from, at, { ...target, y: target.y + cx.viewport.y }))) {
    cx.setState({ ...state, trail, pending: index });
    return cx.wakeAfter(AIM_DELAY_MS);
  }
  const active = lines[index]?.enabled ? index : -1;
  const pending = lines[index]?.submenu && index;
  if (pending !== undefined && pending !== state.pending) cx.wakeAfter(OPEN_DELAY_MS);
  if (opened || pending !== undefined || active !== state.active) cx.setState({ active, pending, trail });
}

/** No key but Escape goes on to the menu that this one is in, unless it has closed them all. */
function answerKey(props: Props, input: KeyInput, cx: Cx): boolean {
  const { menu, onSide } = props;
  const { active, typed } = cx.state;
  const { key } = input;
  if (key === 'Escape') return false;
  if (key === 'Tab' || (!isPlain(input) && !input.altGraph && !isModifierKey(key))) {
    cx.send(props.onLeave(key));
    return false;
  }
  // As ARIA asks, the keys stop at disabled items too, so that a screen reader tells of them.
  const items = { count: menu.lines.length, current: active };
  const found = typeAhead(input, { ...items, labelOf: (index) => menu.lines[index]?.label ?? '' }, typed, cx.now);
  const page = Math.max(1, Math.floor(cx.size.height / menu.lineHeight) - 1);
  const next = found ? (found.index ?? active) : rove(input, items, { axis: 'vertical', wraps: true, page });
  const line = menu.lines[next ?? active];
  const presses = (key === 'Enter' || key === ' ') && !input.repeat;
  if (next !== undefined) {
    cx.setState({ active: next, typed: found?.typed });
    if (line) show(line.top, menu.lineHeight, cx);
  } else if (!line && (presses || (key === 'ArrowRight' && props.isSubmenu))) goTo(props, 0, undefined, cx);
  else if (presses || (key === 'ArrowRight' && line?.submenu)) choose(props, active, 'first', cx);
  else if (key === 'ArrowLeft' && props.isSubmenu) cx.send(props.onDismiss('escape'));
  else if (onSide && (key === 'ArrowLeft' || key === 'ArrowRight')) cx.send(onSide(key === 'ArrowLeft' ? -1 : 1));
  return true;
}

function show(top: number, height: number, cx: Cx): void {
  const { viewport } = cx;
  cx.scrollTo({ y: offsetShowing(viewport.y, viewport.height, top, height) });
}
