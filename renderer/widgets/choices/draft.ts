import { FONTS } from '../../text/font.ts';
import type { Child, View } from '../../view/view.ts';
import type { BuildContext, EventContext, WidgetEvent } from '../../view/widget.ts';
import { popup } from '../behavior/popup.ts';
import { text } from '../text.ts';
import { type FieldProps, type Framed, innerField, keyName } from './field.ts';

/** What has been typed into a field whose value is not text. It is shown as it is, whatever the model makes of it. */
export interface Draft<Value> {
  readonly text: string;
  /** The value when the typing began, which Escape brings back. */
  readonly before: Value | undefined;
  /** What the text means. */
  readonly meant: Value | undefined;
  /** All its edits only retouched what the field wrote, so misplaced separators are the field's own. */
  readonly isRetouched: boolean;
  /** An action has set the text of a field without the focus, so no blur will end the typing. */
  readonly isUnattended: boolean;
  /** Why the text means no value, once the user has tried to finish. */
  readonly error?: string;
}

export interface DraftState<Value> {
  readonly draft?: Draft<Value>;
}

/** A field that turns text into values. The model always has what the text means, or `undefined` if it means nothing. */
export interface Drafted<Value> {
  readonly props: Framed<FieldProps> & {
    readonly value: Value | undefined;
    onChange(this: void, proposed: Value | undefined): unknown;
  };
  write(this: void, value: Value): string;
  retouches?(this: void, before: string, after: string): boolean;
  /** It is not called for an empty text. */
  read(
    this: void,
    text: string,
    now: number,
    isRetouched: boolean,
  ): { readonly value?: Value; readonly error?: string };
}

type Cx<Value> = EventContext<DraftState<Value>>;

/** Far more than any number or date needs. */
const MAX_LENGTH = 64;

/** The draft to keep for new props. One that is being typed outlives any new value, and any other does not. */
export function keptDraft<Value>(
  { value, disabled, readOnly }: Drafted<Value>['props'],
  previous: { readonly props: Drafted<Value>['props']; readonly state: DraftState<Value> } | undefined,
): Draft<Value> | undefined {
  const draft = previous?.state.draft;
  const isLeft = draft && (draft.error !== undefined || (draft.isUnattended && !Object.is(value, draft.meant)));
  const isReplaced = isLeft && !Object.is(value, previous?.props.value);
  return disabled || readOnly || isReplaced ? undefined : draft;
}

/** Proposes a value that did not come from typing. */
export function propose<Value>({ props }: Drafted<Value>, value: Value | undefined, cx: Cx<Value>): void {
  cx.setState({ ...cx.state, draft: undefined });
  if (value !== props.value) cx.send(props.onChange(value));
}

function textOf<Value>({ props: { value }, write }: Drafted<Value>, draft: Draft<Value> | undefined): string {
  return draft?.text ?? (value === undefined ? '' : write(value));
}

function type<Value>(field: Drafted<Value>, typed: string, cx: Cx<Value>): void {
  const { props, read, retouches } = field;
  const { draft } = cx.state;
  const { before } = draft ?? { before: props.value };
  const isRetouched = draft?.isRetouched !== false && retouches?.(textOf(field, draft), typed) === true;
  const value = typed.trim() === '' ? undefined : read(typed, cx.now, isRetouched).value;
  cx.setState({
    ...cx.state,
    draft: { text: typed, before, meant: value, isRetouched, isUnattended: !cx.focusWithin },
  });
  if (value !== props.value) cx.send(props.onChange(value));
}

/** Ends the typing on Enter, for a command or when the focus leaves, and undoes it on Escape. Says whether it used the event. */
export function handleDraftEvent<Value>(field: Drafted<Value>, event: WidgetEvent, cx: Cx<Value>): boolean {
  const { draft } = cx.state;
  const key = keyName(event);
  if (!draft) return false;
  if (key === 'Escape') propose(field, draft.before, cx);
  if (key !== 'Enter' && event.type !== 'blur' && event.type !== 'finish-edit') return key === 'Escape';
  const error = draft.text.trim() === '' ? undefined : field.read(draft.text, cx.now, draft.isRetouched).error;
  cx.setState({ ...cx.state, draft: error === undefined ? undefined : { ...draft, error } });
  // Enter goes on to the form around the field, unless the text is wrong.
  return error !== undefined;
}

/** The text field, which shows the draft or else the value. */
export function draftField<Value>(
  field: Drafted<Value>,
  own: { readonly trailing: number; readonly placeholder?: string },
  cx: BuildContext<DraftState<Value>>,
): View<unknown> {
  const { draft } = cx.state;
  return innerField(field.props, {
    ...own,
    ...(draft?.error !== undefined && { invalid: true, description: draft.error }),
    maxLength: MAX_LENGTH,
    value: textOf(field, draft),
    onChange: (typed) => cx.local((events) => type(field, typed, events)),
  });
}

/** Says why the text was refused, while the user is at the field. */
export function draftError(cx: BuildContext<DraftState<unknown>>): Child<unknown> {
  const error = cx.state.draft?.error;
  return (
    error !== undefined &&
    (cx.focusWithin || cx.hovered) &&
    popup({ passive: true, paddingX: 's', paddingY: 6, radius: 'control' }, [
      text({ role: 'alert', font: FONTS.caption, color: 'danger' }, error),
    ])
  );
}
