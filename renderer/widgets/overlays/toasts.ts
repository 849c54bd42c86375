import { X } from 'lucide';
import { findByShortcut } from '../../input/shortcut.ts';
import { FONTS } from '../../text/font.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { entering } from '../behavior/entrance.ts';
import { paintFloating } from '../behavior/popup.ts';
import { column } from '../box.ts';
import { button } from '../button.ts';
import { TONES } from '../feedback/tones.ts';
import { icon } from '../icon.ts';
import { isDismissal } from '../press.ts';
import { text } from '../text.ts';
import { countdown } from './countdown.ts';

/** A short notice that goes by itself. */
export interface Toast<Msg = never> {
  readonly key: string;
  readonly title: string;
  readonly description?: string;
  /** Adds an icon. `danger` also interrupts a screen reader. */
  readonly tone?: 'info' | 'success' | 'warning' | 'danger';
  /** A button, which also dismisses the toast. */
  readonly action?: { readonly label: string; readonly onPress: Msg };
  /** In milliseconds. The default is 5,000, or 10,000 with an action. With `Infinity` it stays. */
  readonly timeout?: number;
}

/** Why a toast asks to go. */
export type ToastDismissal = 'timeout' | 'close' | 'action';

export interface ToastsProps<Msg, Action = never> {
  /** Each toast gets the id `<id>.<key>`, and its buttons `<id>.<key>.action` and `<id>.<key>.close`. */
  readonly id: string;
  /** Oldest first. */
  readonly items: readonly Toast<Action>[];
  onDismiss(this: void, key: string, reason: ToastDismissal): Msg;
  /** Along the bottom of the window. The default is `end`. */
  readonly align?: 'start' | 'center' | 'end';
  /** How many show at once, by default 3. The rest wait their turn. */
  readonly limit?: number;
  /** Moves the focus to the toasts and back. The default is F8. */
  readonly shortcut?: string;
}

type Props = ToastsProps<unknown, unknown>;

interface CardProps extends Pick<Props, 'id' | 'onDismiss'> {
  readonly toast: Toast<unknown>;
  readonly isPaused: boolean;
}

const WIDTH = 360;
const MARGIN = 16;
const RISE = 12;

const card: Widget<CardProps> = {
  layout: () => ({ direction: 'row', align: 'start', gap: 's', padding: 10, paddingLeft: 14 }),
  children({ id, toast, isPaused, onDismiss }, cx) {
    const { key, title, description, tone, action, timeout = action ? 10_000 : 5000 } = toast;
    const close = cx.local((own) => {
      // The keyboard goes on to the next toast. After a click, that would hold up the timeouts of the rest.
      if (!own.showsFocus) own.returnFocus();
      own.send(onDismiss(key, 'close'));
    });
    const act = cx.local((own) => {
      own.returnFocus();
      own.send(onDismiss(key, 'action'));
      own.send(action?.onPress);
    });
    return [
      tone && column({ paddingTop: 6, paddingRight: 2 }, [icon({ color: TONES[tone].ink }, TONES[tone].shape)]),
      column({ role: tone === 'danger' ? 'alert' : 'status', grow: 1, paddingY: 4 }, [
        text({ font: FONTS.label, lines: 3 }, title),
        description !== undefined && text({ color: 'muted', lines: 4 }, description),
      ]),
      action && button({ id: `${id}.action`, label: action.label, height: 28, maxWidth: WIDTH / 2.5, onPress: act }),
      button({
        id: `${id}.close`,
        label: cx.theme.strings.dismissNotification,
        icon: X,
        iconOnly: true,
        variant: 'ghost',
        width: 28,
        height: 28,
        onPress: close,
      }),
      Number.isFinite(timeout) && countdown({ milliseconds: timeout, isPaused }, () => onDismiss(key, 'timeout')),
    ];
  },
  paint: (_, cx) => paintFloating(cx, 'panel'),
  semantics: ({ toast }) => ({ role: 'group', label: toast.title, actions: ['dismiss'] }),
  event({ toast, onDismiss }, event, cx) {
    const dismisses = isDismissal(event);
    if (dismisses) cx.send(onDismiss(toast.key, 'close'));
    return dismisses || event.type === 'pointer-down';
  },
};

/** A toast rises into its place, and the older ones with it. */
const slot: Widget<{ readonly card: CardProps }> = {
  layout: (_, cx) => entering(cx, (left) => ({ paddingTop: (1 - left) * RISE })),
  children: (props) => [viewOf(card, props.card)],
};

const pile: Widget<Props> = {
  layout: () => ({ width: '100%', maxWidth: WIDTH }),
  children({ id, items, limit = 3, onDismiss }, cx) {
    const isPaused = cx.hovered || cx.focusWithin;
    return items
      .slice(0, Math.max(1, limit))
      .map((toast) => viewOf(slot, { key: toast.key, card: { id: `${id}.${toast.key}`, toast, isPaused, onDismiss } }));
  },
  semantics: ({ shortcut = 'F8' }, cx) => ({ role: 'region', label: cx.theme.strings.notifications, shortcut }),
  // Makes the gaps solid, so that crossing one does not end the pause.
  event: (_, event) => event.type === 'hover',
};

const layer: Widget<{ readonly stack: Props }> = {
  layout: ({ stack }) => ({ place: 'window', justify: 'end', align: stack.align ?? 'end', padding: MARGIN }),
  behavior: () => ({ besideModal: true, borrowsFocus: true, transparent: true }),
  children: ({ stack }) => [stack.items.length > 0 && viewOf(pile, stack)],
  event({ stack: { items, shortcut = 'F8' } }, event, cx) {
    if (event.type !== 'window-key' || items.length === 0) return false;
    if (!findByShortcut([{ shortcut }], event.input, cx.platform)) return false;
    if (cx.focusWithin) cx.returnFocus();
    else cx.focus();
    return true;
  },
};

/** A stack of toasts at the bottom of the window, above any dialog, wherever it stands in the view. */
export function toasts<const Msg, const Action = never>(props: ToastsProps<Msg, Action>): View<NoInfer<Msg | Action>> {
  return viewOf(layer, { key: props.id, stack: props });
}
