import { mapView, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';

interface Props {
  readonly milliseconds: number;
  readonly isPaused: boolean;
}

/** `since` is absent while it is not running. */
interface State {
  readonly left: number;
  readonly since: number | undefined;
}

/** Longer than this, a timer would overflow and fire at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

const widget: Widget<Props, State> = {
  state: ({ milliseconds }, previous) =>
    previous?.props.milliseconds === milliseconds
      ? previous.state
      : { left: Math.max(1, milliseconds), since: undefined },
  layout({ isPaused }, cx) {
    // Only an event may read the clock.
    if (cx.state.left > 0 && isPaused !== (cx.state.since === undefined)) cx.wakeAfter(0);
    return { top: 0 };
  },
  behavior: () => ({ passive: true }),
  event({ isPaused }, event, cx) {
    if (event.type !== 'tick') return false;
    const { now, state } = cx;
    const left = state.left - Math.max(0, now - (state.since ?? now));
    cx.setState({ left, since: isPaused ? undefined : now });
    if (left <= 0) cx.send(undefined);
    else if (!isPaused) cx.wakeAfter(Math.min(left, LONGEST_WAIT_MS));
    return true;
  },
};

/** Sends a message, once, when it has run for some time. It shows nothing. */
export function countdown<Msg>(props: Props, onEnd: () => Msg): View<Msg> {
  return mapView(viewOf(widget, props), onEnd);
}
