import { Minus, Plus } from 'lucide';
import { clamp } from '../../../shared/geometry.ts';
import { FONTS } from '../../text/font.ts';
import { type ControlledValue, semantic, type View, viewOf } from '../../view/view.ts';
import type { Context, EventContext, Widget } from '../../view/widget.ts';
import { row } from '../box.ts';
import {
  draftError,
  type Drafted,
  draftField,
  type DraftState,
  handleDraftEvent,
  keptDraft,
  propose,
} from './draft.ts';
import { FIELD_BUTTON, FIELD_END, type FieldProps, framed, type Framed, keyName } from './field.ts';
import { formatNumber, keepsSeparators, type NumberStyle, parseNumber, roundTo, stepFrom } from './number-text.ts';
import { stepper } from './stepper.ts';

/** The value is `undefined` while the field is empty, or holds what is not a number. */
export interface NumberFieldProps<Msg> extends FieldProps, NumberStyle, ControlledValue<number | undefined, Msg> {
  readonly min?: number;
  readonly max?: number;
  /** The arrow keys and the buttons go through its multiples, counted from `min`. The default is 1. */
  readonly step?: number;
  /** `false` leaves out the buttons. */
  readonly steppers?: boolean;
}

type Limits = Readonly<Record<'min' | 'max' | 'step' | 'base', number>>;
type Props = Framed<NumberFieldProps<unknown>> & Limits;
type State = DraftState<number>;

const STEPS: ReadonlyMap<string, number> = new Map(
  Object.entries({ ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10, increment: 1, decrement: -1 }),
);

const FONT = { ...FONTS.body, tabular: true };

const widget: Widget<Props, State> = {
  wraps: true,
  state: (props, previous) => ({ draft: keptDraft(props, previous) }),
  layout: (props) => props,
  behavior: () => ({ delegatesFocus: true }),
  children(props, cx) {
    const { name, value, min, max, disabled = false, readOnly, steppers = true } = props;
    const { strings } = cx.theme;
    const hasButtons = steppers && !readOnly;
    const button = (steps: 1 | -1): View<unknown> =>
      stepper({
        ...(steps > 0
          ? { id: name && `${name}.increase`, label: strings.increase, icon: Plus, shortcut: 'ArrowUp' }
          : { id: name && `${name}.decrease`, label: strings.decrease, icon: Minus, shortcut: 'ArrowDown' }),
        disabled: disabled || (value !== undefined && (steps > 0 ? value >= max : value <= min)),
        onStep: cx.local((own) => step(props, steps, own)),
      });
    return [
      semantic(
        {
          role: 'spinbutton',
          range: { min, max, now: value },
          actions: readOnly ? undefined : ['increment', 'decrement', 'set-value'],
        },
        draftField(drafted(props, cx), { trailing: hasButtons ? 2 * FIELD_BUTTON - 4 : 0 }, cx),
      ),
      hasButtons && row(FIELD_END, [button(-1), button(1)]),
      draftError(cx),
    ];
  },
  event(props, event, cx) {
    if (props.disabled || props.readOnly) return false;
    const action = event.type === 'action' ? event.action : undefined;
    if (action?.type === 'set-value') {
      const value = typeof action.value === 'number' ? action.value : parseNumber(action.value, cx.language);
      if (value === undefined || Number.isNaN(value)) return false;
      propose(drafted(props, cx), allowed(props, value), cx);
      return true;
    }
    const steps = STEPS.get(action?.type ?? keyName(event));
    if (steps !== undefined) step(props, steps, cx);
    return steps !== undefined || handleDraftEvent(drafted(props, cx), event, cx);
  },
};

function allowed({ min, max, decimals }: Props, value: number): number {
  return clamp(roundTo(clamp(value, min, max), decimals), min, max);
}

function drafted(props: Props, { language, theme }: Context<State>): Drafted<number> {
  const write = (value: number): string => formatNumber(value, language, props);
  return {
    props,
    write,
    retouches: (before, after) => keepsSeparators(before, after, language),
    read(text, _, isRetouched) {
      const value = parseNumber(text, language, isRetouched);
      return value === undefined
        ? { error: theme.strings.notANumber(write(allowed(props, 1234.5))) }
        : { value: allowed(props, value) };
    },
  };
}

function step(props: Props, steps: number, cx: EventContext<State>): void {
  const { value, min, max, base } = props;
  const isInRange = min <= 0 && max >= 0;
  // An empty field starts from zero, or else at the limit that is nearest to it.
  const next = value === undefined && !isInRange ? 0 : stepFrom(value ?? 0, steps, props.step, base);
  propose(drafted(props, cx), allowed(props, next), cx);
}

function limitsOf({ label, value, min, max, step: size = 1, decimals = 20 }: NumberFieldProps<unknown>): Limits {
  const refuse = (problem: string): never => {
    throw new RangeError(`The number field "${label}" ${problem}.`);
  };
  // Beyond these, a step of one would change nothing.
  const [low, high] = [
    Math.max(min ?? -Infinity, Number.MIN_SAFE_INTEGER),
    Math.min(max ?? Infinity, Number.MAX_SAFE_INTEGER),
  ];
  if (!(low <= high)) refuse(`has no number from its min, ${min}, to its max, ${max}`);
  if (!(size > 0 && size < Infinity)) refuse(`needs a step above 0, not ${size}`);
  if (!Number.isInteger(decimals) || decimals < 0 || decimals > 20) refuse(`needs 0 to 20 decimals, not ${decimals}`);
  if (roundTo(size, decimals) === 0) refuse(`cannot step by ${size} with ${decimals} decimals`);
  if (value !== undefined && !Number.isFinite(value))
    refuse(`has the value ${value}. For an empty field, give undefined`);
  return { min: low, max: high, step: size, base: low === Number.MIN_SAFE_INTEGER ? 0 : low };
}

/** A number, typed in the window's language or stepped with the arrow keys and two buttons. */
export function numberField<const Msg>(props: NumberFieldProps<Msg>): View<NoInfer<Msg>> {
  // From right to left, the bidi algorithm would show a typed `-5` as `5-`.
  return viewOf<Props, State>(widget, { dir: 'ltr', font: FONT, ...framed(props), ...limitsOf(props) });
}
