import { CircleAlert } from 'lucide';
import { FONTS } from '../../text/font.ts';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { column, row, type ViewProps } from '../box.ts';
import { icon } from '../icon.ts';
import { isPress } from '../press.ts';
import { text } from '../text.ts';

/** What a form field gives its control, to spread into the control's props. */
export interface FieldControl {
  readonly id: string;
  readonly label: string;
  readonly invalid: boolean;
  readonly required: boolean;
  readonly disabled: boolean;
}

export interface FormFieldProps extends ViewProps {
  /** The control's id. The texts get `<id>.label`, `<id>.help` and `<id>.error`. */
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  /** Makes the control invalid. It is announced when it appears and when it changes. */
  readonly error?: string | false;
  readonly required?: boolean;
  readonly disabled?: boolean;
  /** For a control that shows the label itself, as a checkbox and a switch do. */
  readonly hideLabel?: boolean;
}

const labelWidget: Widget<{ readonly content: View; readonly onPress: unknown }> = {
  layout: () => ({ direction: 'row', alignSelf: 'start' }),
  behavior: () => ({ selectable: false }),
  children: ({ content }) => [content],
  event({ onPress }, event, cx) {
    if (isPress(event, cx, [])) cx.send(onPress);
    return event.type === 'pointer-down';
  },
};

const field: Widget<{ readonly props: FormFieldProps; readonly control: View<unknown> }> = {
  layout: ({ props }) => ({ ...props, direction: 'column', gap: 6 }),
  children({ props, control }, cx) {
    const { id, help, error, hideLabel } = props;
    return [
      !hideLabel && viewOf(labelWidget, { content: labelOf(props), onPress: cx.local((own) => own.focus()) }),
      control,
      !!error &&
        row({ gap: 'xs' }, [
          column({ paddingTop: 1 }, [icon({ size: 14, color: 'danger' }, CircleAlert)]),
          semantic(
            { describes: [id] },
            text({ id: `${id}.error`, role: 'alert', font: FONTS.caption, color: 'danger' }, error),
          ),
        ]),
      !!help && semantic({ describes: [id] }, text({ id: `${id}.help`, font: FONTS.caption, color: 'muted' }, help)),
    ];
  },
};

/** A label, help and an error around any control, tied to it for screen readers. A click on the label focuses it. */
export function formField<Msg>(props: FormFieldProps, control: (field: FieldControl) => View<Msg>): View<Msg> {
  const { id, key = id, label, error, required = false, disabled = false } = props;
  const view = control({ id, label, invalid: !!error, required, disabled });
  // A control that has no look for it is invalid all the same.
  return viewOf(field, { key, props, control: error ? semantic({ invalid: true }, view) : view });
}

/** The asterisk is only drawn: the control itself says that it is required. */
function labelOf({ id, label, required, disabled }: FormFieldProps): View {
  return semantic(
    { labels: [id], text: label },
    text(
      { id: `${id}.label`, font: FONTS.label, color: disabled ? 'disabled' : 'text' },
      required ? [label, { text: '\u00A0*', color: disabled ? 'disabled' : 'danger' }] : label,
    ),
  );
}
