import type { KeyInput } from '../../../shared/input.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';

/** What a window listener sends. */
export interface WindowListenerProps<Msg> {
  /** Gets each key before the focus does. Returning a message takes the key, unless it is `shared`. */
  onKey?(this: void, input: KeyInput): { readonly message: Msg; readonly shared?: boolean } | undefined;
  /** Sent for a press anywhere. */
  readonly onPress?: Msg;
}

const widget: Widget<WindowListenerProps<unknown>> = {
  layout: () => ({ place: 'window' }),
  behavior: () => ({ passive: true }),
  event({ onKey, onPress }, event, cx) {
    if (event.type === 'outside' && event.cause === 'press' && onPress !== undefined) cx.send(onPress);
    const answer = event.type === 'window-key' ? onKey?.(event.input) : undefined;
    if (answer) cx.send(answer.message);
    return answer !== undefined && !answer.shared;
  },
};

/** Hears keys and presses wherever they happen in the window, but no keys from behind a modal. It shows nothing. */
export function windowListener<Msg>(props: WindowListenerProps<Msg>): View<Msg> {
  return viewOf(widget, { ...props, key: 'window-listener' });
}
