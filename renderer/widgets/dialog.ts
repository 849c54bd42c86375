import { FONTS } from '../text/font.ts';
import { type Child, type MessageOf, type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { column, decorate } from './box.ts';
import { scroll } from './scroll.ts';
import { text } from './text.ts';

export interface DialogProps<Msg> {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  /** Sent for Escape, and for a click outside unless this is an alert. Without it, neither closes the dialog. */
  readonly onDismiss?: Msg;
  /** Marks a dialog that interrupts with something urgent. */
  readonly alert?: boolean;
  readonly width?: number;
}

type Props = DialogProps<unknown> & { readonly children: readonly Child<unknown>[] };

const RADIUS = 12;

const panel: Widget<Props> = {
  layout: ({ width = 420 }) => ({ width: '100%', maxWidth: width, shrink: 1, paddingY: 4 }),
  children: ({ title, description, children }) => [
    scroll({ content: { paddingX: 20, paddingY: 16, gap: 16 } }, [
      column({ gap: 4 }, [
        text({ role: 'heading', level: 2, font: FONTS.heading }, title),
        description !== undefined && text({ color: 'muted' }, description),
      ]),
      ...children,
    ]),
  ],
  paint: (_, cx) => [
    {
      type: 'rect',
      ...cx.size,
      x: 0,
      y: 0,
      radius: RADIUS,
      color: cx.color('raised'),
      shadow: { color: cx.color('shadow'), blur: 32, offsetY: 12 },
    },
    ...decorate({ border: 'border', radius: RADIUS }, cx),
  ],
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

const backdrop: Widget<{ readonly dialog: Props }> = {
  wraps: true,
  layout: () => ({ place: 'window', align: 'center', justify: 'center', padding: 16 }),
  behavior: () => ({ modal: true }),
  children: ({ dialog: props }) => [viewOf(panel, props)],
  paint: (_, cx) => decorate({ background: 'scrim' }, cx),
  event({ dialog: { onDismiss, alert } }, event, cx) {
    const dismisses =
      (event.type === 'key' && event.key === 'Escape') ||
      (event.type === 'action' && event.action.type === 'dismiss') ||
      (event.type === 'pointer-down' && !alert);
    if (dismisses && onDismiss !== undefined) cx.send(onDismiss);
    return dismisses;
  },
};

/** A modal dialog over the whole window, wherever it stands in the view. It takes the focus, and gives it back. */
export function dialog<const Msg = never, C extends Child<unknown> = never>(
  props: DialogProps<Msg>,
  children: readonly C[],
): View<NoInfer<Msg | MessageOf<C>>> {
  return viewOf(backdrop, { key: props.id, dialog: { ...props, children } });
}
