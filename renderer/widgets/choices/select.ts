import { ChevronDown } from 'lucide';
import type { KeyInput } from '../../../shared/input.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { EventContext, Widget } from '../../view/widget.ts';
import { firstEnabled } from '../behavior/roving.ts';
import { typeAhead, type Typed } from '../behavior/type-ahead.ts';
import { decorate, type ViewProps } from '../box.ts';
import { drawIcon } from '../icon.ts';
import { isPress } from '../press.ts';
import { paintFrame } from '../text-control/control-paint.ts';
import {
  choiceOf,
  type Choices,
  type Cursor,
  cursorAt,
  enabledChoice,
  itemsOf,
  listingOf,
  moveCursor,
} from './listing.ts';
import { optionPopup } from './option-list.ts';

export interface SelectProps<Value extends string, Msg> extends ViewProps {
  /** Each option gets the id `<id>.<value>`. */
  readonly id: string;
  /** The accessible name. */
  readonly label: string;
  readonly description?: string;
  readonly options: Choices<Value>;
  readonly value: NoInfer<Value> | undefined;
  onChange(this: void, proposed: Value): Msg;
  /** Shown while no option has the value. */
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly invalid?: boolean;
  readonly required?: boolean;
  /** Takes the focus when it appears, unless something else has it. */
  readonly autofocus?: boolean;
}

type Props = SelectProps<string, unknown>;

/** It has a cursor while it is open. */
interface State {
  readonly cursor?: Cursor;
  readonly typed?: Typed;
}

const CLOSED: State = {};
const HEIGHT = 32;
const MIN_WIDTH = 120;
const INSET = 10;
const ICON_ROOM = 24;

const widget: Widget<Props, State> = {
  state: ({ disabled }, previous) => (previous && !disabled ? previous.state : CLOSED),
  layout: (props) => ({ height: HEIGHT, minWidth: props.width === undefined ? MIN_WIDTH : undefined, ...props }),
  behavior: ({ disabled, autofocus }) => ({ focusable: !disabled, autofocus }),
  children(props, cx) {
    const { cursor } = cx.state;
    if (!cursor) return [];
    const listing = listingOf(props.options);
    return [
      optionPopup(
        {
          owner: props.id,
          label: props.label,
          listing,
          cursor,
          active: enabledChoice(listing, cursor.value)?.value,
          chosen: props.value,
          empty: cx.theme.strings.noOptions,
          onPoint: ({ value }) => cx.local((own) => own.setState({ cursor: { value, isPointed: true } })),
          onPick: ({ value }) => cx.local((own) => choose(props, value, own)),
        },
        listing,
        cx.local((own) => own.setState(CLOSED)),
        cx,
      ),
    ];
  },
  paint(props, cx) {
    const { disabled, placeholder = '' } = props;
    const { width, height } = cx.size;
    const chosen = choiceOf(listingOf(props.options), props.value);
    const font = cx.font(FONTS.body);
    const x = INSET + (chosen?.icon ? ICON_ROOM : 0);
    const box = { x, y: 0, width: Math.max(0, width - x - ICON_ROOM - 6), height };
    const text = cx.text.fit(chosen?.label ?? placeholder, font, box.width);
    const y = (height - 16) / 2;
    const quiet = cx.color(disabled ? 'disabled' : 'muted');
    const isHot = cx.hovered && !disabled && !cx.state.cursor;
    const frame = paintFrame(props, { x: 0, y: 0, width, height }, cx);
    return [
      ...frame.toSpliced(1, 0, ...decorate({ background: isHot ? 'hover' : undefined, radius: 'control' }, cx)),
      ...(chosen?.icon ? [drawIcon(chosen.icon, { x: INSET, y }, quiet)] : []),
      { type: 'text', ...box, text, font, color: chosen && !disabled ? cx.color('text') : quiet },
      drawIcon(ChevronDown, { x: width - ICON_ROOM, y }, quiet),
    ];
  },
  semantics({ label, description, options, value, placeholder, disabled, invalid, required }, cx) {
    const listing = listingOf(options);
    const chosen = choiceOf(listing, value)?.label;
    return {
      role: 'combobox',
      label,
      description,
      // Browsers take such a combobox's value from its text.
      text: chosen ?? placeholder,
      value: chosen,
      disabled,
      invalid,
      required,
      expanded: cx.state.cursor !== undefined && listing.rows.length > 0,
      hasPopup: 'listbox',
      actions: ['activate', 'expand', 'collapse', 'set-value'],
    };
  },
  event(props, event, cx) {
    if (props.disabled) return false;
    if (event.type === 'key') return pressKey(props, event, cx);
    const action = event.type === 'action' ? event.action : undefined;
    if (action?.type === 'set-value') {
      const choice = enabledChoice(listingOf(props.options), String(action.value));
      if (choice) choose(props, choice.value, cx);
      return choice !== undefined;
    }
    const toggles = event.type === 'pointer-down' || action?.type === 'activate';
    const closes = event.type === 'blur' || action?.type === 'collapse' || (toggles && cx.state.cursor !== undefined);
    const opens = toggles || action?.type === 'expand';
    if (closes) cx.setState(CLOSED);
    else if (opens) cx.setState({ cursor: startOf(props) });
    return closes || opens;
  },
};

/** Where the cursor is when the list opens. */
function startOf({ options, value }: Props): Cursor {
  const listing = listingOf(options);
  return enabledChoice(listing, value) ? { value } : cursorAt(listing, firstEnabled(itemsOf(listing, undefined)));
}

function choose(props: Props, value: string | undefined, cx: EventContext<State>): void {
  const choice = enabledChoice(listingOf(props.options), value);
  cx.setState(CLOSED);
  if (choice && choice.value !== props.value) cx.send(props.onChange(choice.value));
}

function pressKey(props: Props, event: KeyInput, cx: EventContext<State>): boolean {
  const { key, alt, ctrl, meta } = event;
  const { cursor } = cx.state;
  const listing = listingOf(props.options);
  const active = cursor ? cursor.value : props.value;
  const labelOf = (index: number): string => listing.rows[index]?.choice.label ?? '';
  const typing = typeAhead(event, { ...itemsOf(listing, active), labelOf }, cx.state.typed, cx.now);
  if (typing) {
    const { index, typed } = typing;
    cx.setState({ typed, cursor: index === undefined ? (cursor ?? startOf(props)) : cursorAt(listing, index) });
    return true;
  }
  if (ctrl || meta) return false;
  if (!cursor) {
    const jumps = !alt && ['ArrowUp', 'Home', 'End'].includes(key);
    const opens = jumps || key === 'ArrowDown' || isPress(event, cx);
    const edge = jumps ? moveCursor({ ...event, key: key === 'End' ? key : 'Home' }, listing, active) : undefined;
    if (opens) cx.setState({ cursor: edge ?? startOf(props) });
    return opens;
  }
  if (key === 'Tab') {
    // What the pointer merely rests on has not been chosen.
    choose(props, cursor.isPointed ? undefined : active, cx);
    return false;
  }
  const accepts = isPress(event, cx) || (alt && key === 'ArrowUp');
  const moved = moveCursor(event, listing, active);
  if (accepts || key === 'Escape') choose(props, accepts ? active : undefined, cx);
  else if (moved) cx.setState({ cursor: moved });
  return accepts || key === 'Escape' || moved !== undefined;
}

/** Shows the chosen option, and opens a list of them all. Typing goes to the option that starts that way. */
export function select<const Value extends string, const Msg>(props: SelectProps<Value, Msg>): View<NoInfer<Msg>> {
  // Options that are wrong fail here, where the error points at the program's view.
  listingOf(props.options);
  return viewOf<Props, State, Msg>(widget, props);
}
