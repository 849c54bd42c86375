import { Calendar } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { type ControlledValue, semantic, type View, viewOf } from '../../view/view.ts';
import type { BuildContext, Context, EventContext, Widget } from '../../view/widget.ts';
import { popup } from '../behavior/popup.ts';
import { row } from '../box.ts';
import { calendar } from './calendar.ts';
import { datePattern, formatDate, nameDate, parseDate } from './date-text.ts';
import {
  draftError,
  type Drafted,
  draftField,
  type DraftState,
  handleDraftEvent,
  keptDraft,
  propose,
} from './draft.ts';
import {
  FIELD_BUTTON,
  FIELD_BUTTON_INSET,
  FIELD_END,
  fieldButton,
  type FieldProps,
  framed,
  type Framed,
  keyName,
} from './field.ts';
import { clampDate, FIRST_DATE, firstDayIn, isDate, LAST_DATE, localDate, type Weekday } from './plain-date.ts';

/** Dates are `YYYY-MM-DD`. The value is `undefined` while the field is empty, or holds no date within the limits. */
export interface DateFieldProps<Msg> extends FieldProps, ControlledValue<string | undefined, Msg> {
  /** Each day of the calendar gets the id `<id>.<date>`. */
  readonly id: string;
  readonly min?: string;
  readonly max?: string;
  /** The default is that of the window's language. */
  readonly firstDay?: Weekday;
}

type Props = Framed<DateFieldProps<unknown>> & { readonly min: string; readonly max: string };

interface State extends DraftState<string> {
  /** Present while the calendar is open. */
  readonly open?: { readonly cursor: string; readonly today: string };
}

const FONT = { ...FONTS.body, tabular: true };

const widget: Widget<Props, State> = {
  wraps: true,
  state: (props, previous) => ({
    draft: keptDraft(props, previous),
    open: props.disabled || props.readOnly ? undefined : previous?.state.open,
  }),
  layout: (props) => props,
  children(props, cx) {
    const { name, value, disabled, readOnly } = props;
    const { strings } = cx.theme;
    const { open } = cx.state;
    const fields = { year: strings.yearPlaceholder, month: strings.monthPlaceholder, day: strings.dayPlaceholder };
    const { placeholder = datePattern(fields, cx.language) } = props;
    const button = fieldButton(
      {
        id: `${name}.button`,
        label: strings.chooseDate,
        description: value && nameDate(value, cx.language, 'full'),
        disabled,
        onPress: cx.local((own) => (own.state.open ? close(own) : show(props, own))),
      },
      Calendar,
    );
    return [
      draftField(drafted(props, cx), { trailing: readOnly ? 0 : FIELD_BUTTON, placeholder }, cx),
      // The calendar belongs to the button, so that a press on the text closes it.
      !readOnly &&
        row(FIELD_END, [
          semantic({ hasPopup: 'dialog', expanded: open !== undefined }, button),
          open && calendarPopup(props, open, cx),
        ]),
      !open && draftError(cx),
    ];
  },
  event(props, event, cx) {
    if (props.disabled || props.readOnly) return false;
    const opens = keyName(event) === 'Alt+ArrowDown' && !cx.state.open;
    if (opens) show(props, cx);
    return opens || handleDraftEvent(drafted(props, cx), event, cx);
  },
};

function calendarPopup(props: Props, open: NonNullable<State['open']>, cx: BuildContext<State>): View<unknown> {
  const { name, value, min, max, firstDay = firstDayIn(cx.language) } = props;
  const month = calendar({
    owner: name,
    cursor: clampDate(open.cursor, min, max),
    today: open.today,
    value,
    min,
    max,
    firstDay,
    onMove: (date) => cx.local((own) => own.setState({ ...own.state, open: { ...open, cursor: date } })),
    onPick: (date) =>
      cx.local((own) => {
        close(own);
        propose(drafted(props, own), date, own);
      }),
  });
  const shift = FIELD_BUTTON + FIELD_BUTTON_INSET - cx.lastSize.width;
  return semantic(
    {
      role: 'dialog',
      id: `${name}.calendar`,
      label: cx.theme.strings.chooseDate,
      modeless: true,
      actions: ['dismiss'],
    },
    popup({ takesFocus: true, shift, onDismiss: () => cx.local(close) }, [month]),
  );
}

function show({ value }: Props, cx: EventContext<State>): void {
  const today = localDate(cx.now);
  cx.setState({ ...cx.state, open: { cursor: value ?? today, today } });
}

function close(cx: EventContext<State>): void {
  cx.setState({ ...cx.state, open: undefined });
}

function drafted(props: Props, { language, theme: { strings } }: Context<State>): Drafted<string> {
  const { min, max } = props;
  const write = (date: string): string => formatDate(date, language);
  return {
    props,
    write,
    read(text, now) {
      const today = localDate(now);
      const value = parseDate(text, language, today);
      // The last day of a year shows which number is the month.
      if (!value) return { error: strings.notADate(write(clampDate(`${today.slice(0, 4)}-12-31`, min, max))) };
      if (value < min) return { error: strings.dateTooEarly(write(min)) };
      return value > max ? { error: strings.dateTooLate(write(max)) } : { value };
    },
  };
}

/** A date, typed in the order of the window's language or picked from a calendar. */
export function dateField<const Msg>(props: DateFieldProps<Msg>): View<NoInfer<Msg>> {
  const { label, value, min = FIRST_DATE, max = LAST_DATE } = props;
  for (const [name, date] of Object.entries({ value, min, max })) {
    if (date !== undefined && !isDate(date))
      throw new RangeError(
        `The ${name} of the date field "${label}" is ${JSON.stringify(date)}, not a date as YYYY-MM-DD.`,
      );
  }
  if (min > max)
    throw new RangeError(`The date field "${label}" has no date from its min, ${min}, to its max, ${max}.`);
  return viewOf<Props, State>(widget, { font: FONT, ...framed(props), min, max });
}
