import { X } from 'lucide';
import type { Layout } from '../../layout/layout-style.ts';
import { FONTS } from '../../text/font.ts';
import type { Radius } from '../../theme/theme.ts';
import { type Child, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { entering } from '../behavior/entrance.ts';
import { paintFloating } from '../behavior/popup.ts';
import { column, decorate, row } from '../box.ts';
import { button } from '../button.ts';
import { isDismissal } from '../press.ts';
import { scroll } from '../scroll.ts';
import { text } from '../text.ts';

/** What dialogs and sheets accept. */
export interface ModalProps<Msg, Action = never> {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  /** Sent for Escape, the close button, and a click outside unless this is an alert. Without it, none of them closes it. */
  readonly onDismiss?: Msg;
  /** Adds a button in the corner, with the id `<id>.close`, if there is an `onDismiss`. */
  readonly closeButton?: boolean;
  /** Buttons in a row at the bottom, which stays in view while the content scrolls. */
  readonly actions?: readonly Action[];
}

/** What tells one kind of modal from another. */
export interface ModalShape {
  readonly radius: Radius;
  readonly panel: Layout;
  /** The content takes the room that is left, which puts the actions at the far end. */
  readonly fills?: boolean;
  /** How the window holds the panel, with a share of its entrance left. */
  around(this: void, left: number): Layout;
}

type Props = ModalProps<unknown, Child<unknown>> & {
  readonly alert?: boolean;
  readonly shape: ModalShape;
  readonly children: readonly Child<unknown>[];
};

const INSET = 20;

const panel: Widget<Props> = {
  layout: ({ shape }) => ({ shrink: 1, paddingTop: INSET, paddingBottom: 4, ...shape.panel }),
  children({ id, title, description, children, actions, closeButton, onDismiss, shape }, cx) {
    const closes = closeButton && onDismiss !== undefined;
    const hasActions = actions?.some(Boolean) === true;
    const content = {
      paddingX: INSET,
      paddingTop: description === undefined ? 16 : 4,
      paddingBottom: hasActions ? 8 : 16,
      gap: 16,
    };
    return [
      column({ paddingLeft: INSET, paddingRight: closes ? 52 : INSET }, [
        text({ role: 'heading', level: 2, font: FONTS.heading, lines: 3 }, title),
      ]),
      scroll({ label: title, onlyIfOverflowing: true, grow: shape.fills ? 1 : undefined, content }, [
        description !== undefined && text({ color: 'muted' }, description),
        ...children,
      ]),
      hasActions &&
        row({ justify: 'end', wrap: true, gap: 's', paddingX: INSET, paddingTop: 12, paddingBottom: 16 }, actions),
      // Last, so that the focus starts on something more useful.
      closes &&
        button({
          id: `${id}.close`,
          label: cx.theme.strings.close,
          icon: X,
          iconOnly: true,
          variant: 'ghost',
          top: 18,
          right: 14,
          width: 28,
          height: 28,
          onPress: onDismiss,
        }),
    ];
  },
  paint: ({ shape }, cx) => paintFloating(cx, shape.radius, 'raised', 32),
  semantics: ({ id, title, description, alert, onDismiss }) => ({
    role: alert ? 'alertdialog' : 'dialog',
    id,
    label: title,
    description,
    actions: onDismiss === undefined ? undefined : ['dismiss'],
  }),
  // A press on the panel is not a click outside.
  event: (_, event) => event.type === 'pointer-down',
};

const backdrop: Widget<{ readonly modal: Props }> = {
  wraps: true,
  layout: ({ modal: { shape } }, cx) => entering(cx, (left) => ({ place: 'window', ...shape.around(left) })),
  behavior: () => ({ modal: true }),
  children: ({ modal: props }) => [viewOf(panel, props)],
  paint: (_, cx) => decorate({ background: 'scrim' }, cx),
  event({ modal: { onDismiss, alert } }, event, cx) {
    const dismisses =
      isDismissal(event) ||
      // The second press of the double click that opened it is no answer.
      (event.type === 'pointer-down' && !alert && event.clicks <= 1);
    if (dismisses && onDismiss !== undefined) cx.send(onDismiss);
    return dismisses || event.type === 'pointer-down';
  },
};

/** A panel over the dimmed window, which takes the focus, holds it and gives it back. The caller states the message type. */
export function modal<Msg>(props: Props): View<Msg> {
  return viewOf(backdrop, { key: props.id, modal: props });
}
