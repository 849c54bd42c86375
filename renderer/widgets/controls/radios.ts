import { keyed, mapView, memo, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { firstEnabled, type Items, rove } from '../behavior/roving.ts';
import { isPress } from '../press.ts';
import { type Caption, controlBehavior, type ControlProps } from './control.ts';

/** One of a few choices. */
export interface RadioOption<Value> extends Caption {
  readonly value: Value;
}

/** What radio groups and segmented controls both accept. */
export interface RadiosProps<Value, Option, Msg> extends ControlProps {
  /** Each gets the id `<id>.<value>`. */
  readonly options: readonly (Option & { readonly value: Value })[];
  /** With `undefined`, or a value that no option has, nothing is chosen. */
  readonly value: Value | undefined;
  onChange(this: void, proposed: Value): Msg;
  readonly required?: boolean;
}

/** An option as its own widget gets it. */
export interface RadioProps extends RadioOption<string> {
  readonly checked: boolean;
  /** It has the focus while the group does. */
  readonly active: boolean;
  /** It is the active one, and the user is on the keyboard. */
  readonly hasRing: boolean;
  readonly invalid?: boolean;
}

type Props<Option = RadioOption<string>> = RadiosProps<string, Option, unknown>;

/** All of a radio button's widget but its look. It sends its own value. Its state says that it is yet to be revealed. */
export const RADIO: Pick<Widget<RadioProps, boolean>, 'state' | 'semantics' | 'event'> = {
  state: ({ hasRing }, previous) => hasRing && previous !== undefined && (previous.state || !previous.props.active),
  semantics({ label, description, checked, active, disabled }, cx) {
    // An option that a key has moved to may be out of view, and only an event can scroll.
    if (cx.state) cx.wakeAfter(0);
    return {
      role: 'radio',
      label,
      text: label,
      description,
      checked,
      disabled,
      inner: !disabled,
      active,
      actions: ['activate', 'select'],
    };
  },
  event({ value, checked, disabled }, event, cx) {
    if (event.type === 'tick' && cx.state) {
      cx.reveal({ ...cx.size, x: 0, y: 0 });
      cx.setState(false);
    }
    if (disabled) return false;
    const chooses = isPress(event, cx, []) || (event.type === 'action' && event.action.type === 'select');
    if (chooses && !checked) cx.send(value);
    return chooses || event.type === 'pointer-down';
  },
};

/** All of a radio group's widget but its look. It is one Tab stop, and the choice follows the arrow keys. */
export const RADIO_GROUP: Pick<Widget<Props>, 'behavior' | 'semantics' | 'event'> = {
  behavior: (props) => controlBehavior({ ...props, disabled: itemsOf(props).current < 0 }),
  semantics: ({ label, disabled, invalid, required }) => ({ role: 'radiogroup', label, disabled, invalid, required }),
  event(props, event, cx) {
    if (event.type !== 'key' || event.ctrl) return false;
    const items = itemsOf(props);
    const index = isPress(event, cx, [' ']) ? items.current : rove(event, items, { axis: 'both', wraps: true });
    const next = props.options[index ?? -1];
    if (next && next.value !== props.value) cx.send(props.onChange(next.value));
    return next !== undefined;
  },
};

/** A view of each option. `onChange` stays out of their props, so a new choice rebuilds only the two that change. */
export function radiosOf<Option extends RadioOption<string>>(
  radio: Widget<NoInfer<Option> & RadioProps, boolean>,
  props: Props<Option>,
  focusVisible: boolean,
): View<unknown>[] {
  const { id, options, value, disabled, invalid, onChange } = props;
  const { current } = itemsOf(props);
  return options.map((option, index) => {
    const active = index === current;
    const view = memo(
      radioOf<Option>,
      radio,
      option,
      id,
      option.value === value,
      active,
      active && focusVisible,
      disabled,
      invalid,
    );
    return mapView(keyed(option.value, view), onChange);
  });
}

function radioOf<Option extends RadioOption<string>>(
  radio: Widget<Option & RadioProps, boolean>,
  option: Option,
  id: string | undefined,
  checked: boolean,
  active: boolean,
  hasRing: boolean,
  disabled: boolean | undefined,
  invalid: boolean | undefined,
): View<string> {
  const own = {
    id: id && `${id}.${option.value}`,
    checked,
    active,
    hasRing,
    disabled: disabled || option.disabled,
    invalid,
  };
  return viewOf(radio, { ...option, ...own });
}

/** The focus is on the chosen option, or else on the first that can be chosen. */
function itemsOf({ options, value, disabled }: Props): Items {
  const items = { count: options.length, isEnabled: (index: number) => !disabled && !options[index]?.disabled };
  const chosen = options.findIndex((option) => option.value === value);
  return { ...items, current: chosen >= 0 && items.isEnabled(chosen) ? chosen : (firstEnabled(items) ?? -1) };
}
