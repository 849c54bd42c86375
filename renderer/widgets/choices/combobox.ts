import { ChevronDown } from 'lucide';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { EventContext, Widget, WidgetEvent } from '../../view/widget.ts';
import { row } from '../box.ts';
import {
  FIELD_BUTTON,
  FIELD_END,
  fieldButton,
  type FieldProps,
  framed,
  type Framed,
  innerField,
  keyName,
} from './field.ts';
import { filterChoices, type Filtered } from './filter.ts';
import { type Choice, choiceOf, type Choices, type Cursor, enabledChoice, listingOf, moveCursor } from './listing.ts';
import { optionPopup } from './option-list.ts';

interface CommonProps<Input> extends FieldProps {
  /** Each option gets the id `<id>.<value>`. */
  readonly id: string;
  /** Gives what has been typed, so that the program can fetch options, and `''` once the typing is over. */
  onInput?(this: void, text: string): Input;
  /** `false` shows the options as they are given, for a program that has filtered them itself. */
  readonly filter?: boolean;
  /** Adds a row that says that options are coming. */
  readonly loading?: boolean;
  /** Shown when no option is left. The default is "No results". */
  readonly emptyText?: string;
}

/** A combobox whose value is that of one of its options. Emptying it proposes `undefined`. */
export interface ComboboxProps<Value extends string, Msg, Input = never> extends CommonProps<Input> {
  readonly freeText?: false;
  readonly options: Choices<Value>;
  readonly value: NoInfer<Value> | undefined;
  onChange(this: void, proposed: Value | undefined): Msg;
}

/** A combobox whose value is its text. Each edit is proposed, and an option stands for its label. */
export interface FreeTextComboboxProps<Msg, Input = never> extends CommonProps<Input> {
  readonly freeText: true;
  readonly options: Choices;
  readonly value: string;
  onChange(this: void, proposed: string): Msg;
}

type Given = ComboboxProps<string, unknown, unknown> | FreeTextComboboxProps<unknown, unknown>;
type Props = Framed<CommonProps<unknown>> &
  Pick<ComboboxProps<string, unknown>, 'options' | 'value' | 'onChange'> & { readonly freeText?: boolean };

interface State {
  /** Present while the list is open. Without a value it stands for the best match, if the text must be an option. */
  readonly cursor?: Cursor;
  /** What has been typed since the last choice. */
  readonly draft?: string;
  /** A command has run since the last edit, so a new value is another record's. */
  readonly isInterrupted?: boolean;
  /** The draft has gone with the value that it was for, and `onInput` has yet to hear that. */
  readonly owesInput?: boolean;
  /** The option that has the value, kept because fetched options may no longer include it. */
  readonly chosen?: Choice;
  /** The option last proposed, which the answer to `onInput` may take away before the model has its value. */
  readonly proposed?: Choice;
}

const widget: Widget<Props, State> = {
  wraps: true,
  state({ options, value, freeText, disabled, readOnly }, previous) {
    const known = [previous?.state.proposed, previous?.state.chosen];
    const chosen = choiceOf(listingOf(options), value) ?? known.find((choice) => choice?.value === value);
    const isReplaced = previous?.state.isInterrupted && value !== previous.props.value;
    const kept = isReplaced
      ? { owesInput: previous.state.draft !== undefined || previous.state.owesInput }
      : previous?.state;
    return { ...(!disabled && !readOnly && kept), chosen: freeText ? undefined : chosen };
  },
  layout: (props) => props,
  behavior: () => ({ delegatesFocus: true }),
  children(props, cx) {
    const { name, label, disabled, readOnly, loading } = props;
    const { cursor, chosen } = cx.state;
    const { strings } = cx.theme;
    const listing = cursor && shownOf(props, cx.state).listing;
    const field = innerField(props, {
      value: textOf(props, cx.state),
      trailing: readOnly ? 0 : FIELD_BUTTON,
      onChange: (text) => cx.local((own) => type(props, text, own)),
    });
    const toggle = fieldButton(
      {
        id: `${name}-button`,
        label: strings.showOptions,
        disabled,
        pointerOnly: true,
        shortcut: 'Alt+ArrowDown',
        onPress: cx.local((own) => (own.state.cursor ? close(own) : open(props, own))),
      },
      ChevronDown,
    );
    return [
      semantic(
        {
          role: 'combobox',
          autocomplete: 'list',
          expanded: (listing?.rows.length ?? 0) > 0,
          actions: readOnly ? undefined : ['expand', 'collapse'],
        },
        field,
      ),
      !readOnly && row(FIELD_END, [toggle]),
      listing &&
        optionPopup(
          {
            owner: name,
            label,
            listing,
            cursor,
            active: activeOf(props, cx.state)?.value,
            chosen: chosen?.value,
            empty: props.emptyText ?? strings.noResults,
            loading: loading ? strings.loadingOptions : undefined,
            onPoint: ({ value }) =>
              cx.local((own) => own.setState({ ...own.state, cursor: { value, isPointed: true } })),
            onPick: (choice) => cx.local((own) => choose(props, choice, own)),
          },
          listingOf(props.options),
          cx.local((own) => settle(props, own)),
          cx,
        ),
    ];
  },
  event(props, event, cx) {
    if (props.disabled || props.readOnly) return false;
    // A command may be about a text that is no option, so that stays.
    if (event.type === 'blur' || (event.type === 'finish-edit' && typesChange(props, cx.state))) settle(props, cx);
    else if (event.type === 'finish-edit') cx.setState({ ...cx.state, isInterrupted: true });
    const action = event.type === 'action' && event.action.type;
    if (action === 'expand') open(props, cx);
    if (action === 'collapse') close(cx);
    return action === 'expand' || action === 'collapse' || pressKey(props, event, cx);
  },
};

function textOf({ freeText, value }: Props, { draft, chosen }: State): string {
  return (freeText ? value : (draft ?? chosen?.label ?? value)) ?? '';
}

function shownOf(props: Props, state: State): Filtered {
  return filterChoices(props.options, state.draft === undefined ? '' : textOf(props, state), props.filter === false);
}

function activeOf(props: Props, state: State): Choice | undefined {
  if (!state.cursor) return undefined;
  const { listing, best } = shownOf(props, state);
  return enabledChoice(listing, state.cursor.value) ?? (props.freeText ? undefined : best);
}

function open(props: Props, cx: EventContext<State>): void {
  if (cx.state.owesInput) finish(props, cx);
  const { draft, chosen } = cx.state;
  cx.setState({ ...cx.state, cursor: { value: draft === undefined ? chosen?.value : undefined } });
  cx.focus();
}

function close(cx: EventContext<State>): void {
  cx.setState({ ...cx.state, cursor: undefined });
}

function type({ freeText, onChange, onInput }: Props, text: string, cx: EventContext<State>): void {
  cx.setState({ ...cx.state, draft: text, isInterrupted: false, owesInput: false, cursor: { value: undefined } });
  if (freeText) cx.send(onChange(text));
  if (onInput) cx.send(onInput(text));
}

/** Closes the list and forgets what was typed. */
function finish({ onInput }: Props, cx: EventContext<State>): void {
  const { draft, owesInput } = cx.state;
  cx.setState({ ...cx.state, draft: undefined, cursor: undefined, owesInput: false });
  if (onInput && (draft !== undefined || owesInput)) cx.send(onInput(''));
}

function choose(props: Props, choice: Choice | undefined, cx: EventContext<State>): void {
  const value = props.freeText ? choice?.label : choice?.value;
  cx.setState({ ...cx.state, proposed: choice });
  if (value !== props.value) cx.send(props.onChange(value));
  finish(props, cx);
}

/** A text that spells an option chooses it, and no text chooses none. */
function typesChange(props: Props, state: State): boolean {
  const { draft, chosen } = state;
  // Two options may have one label, and retyping it must not swap them.
  if (props.freeText || draft === undefined || draft === chosen?.label) return false;
  return draft.trim() === '' || shownOf(props, state).isExact;
}

/** The user has left, so a text that chooses nothing is dropped. */
function settle(props: Props, cx: EventContext<State>): void {
  return typesChange(props, cx.state) ? choose(props, shownOf(props, cx.state).best, cx) : finish(props, cx);
}

function pressKey(props: Props, event: WidgetEvent, cx: EventContext<State>): boolean {
  if (event.type !== 'key') return false;
  const key = keyName(event);
  const { cursor, draft } = cx.state;
  const { listing } = shownOf(props, cx.state);
  const active = activeOf(props, cx.state);
  switch (key) {
    case 'Alt+ArrowDown':
      if (!cursor) open(props, cx);
      return true;
    case 'Alt+ArrowUp':
      close(cx);
      return true;
    case 'ArrowDown':
    case 'ArrowUp':
    case 'PageDown':
    case 'PageUp': {
      if (!cursor && key.startsWith('Page')) return false;
      if (!cursor) open(props, cx);
      const opensOnOption = !cursor && activeOf(props, cx.state) !== undefined;
      const moved = opensOnOption ? undefined : moveCursor(event, listing, active?.value, true);
      if (moved) cx.setState({ ...cx.state, cursor: moved });
      return true;
    }
    case 'Enter':
      if (active) choose(props, active, cx);
      // A text that means no option stays, so that it can be corrected, or until the options have come.
      else if (props.freeText || !cursor || !draft?.trim()) settle(props, cx);
      // Otherwise Enter is for the form around it.
      return active !== undefined || (cursor !== undefined && !props.freeText);
    case 'Tab':
    case 'Shift+Tab':
      if (active && !cursor?.isPointed) choose(props, active, cx);
      return false;
    case 'Escape': {
      const reverts = draft !== undefined && !props.freeText;
      if (cursor) close(cx);
      else if (reverts) finish(props, cx);
      return cursor !== undefined || reverts;
    }
    default:
      return false;
  }
}

/** A text field with a list of the options that hold what has been typed. */
export function combobox<const Msg, const Input = never>(
  props: FreeTextComboboxProps<Msg, Input>,
): View<NoInfer<Msg | Input>>;
export function combobox<const Value extends string, const Msg, const Input = never>(
  props: ComboboxProps<Value, Msg, Input>,
): View<NoInfer<Msg | Input>>;
export function combobox(props: Given): View<unknown> {
  return viewOf<Props, State>(widget, framed(props));
}
