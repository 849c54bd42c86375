import { isModifierKey } from '../../input/keys.ts';
import { FONTS } from '../../text/font.ts';
import { semantic, type View, viewOf } from '../../view/view.ts';
import type { BuildContext, EventContext, Widget } from '../../view/widget.ts';
import type { Placement } from '../behavior/placement.ts';
import { popup } from '../behavior/popup.ts';
import { windowListener } from '../behavior/window-listener.ts';
import { row, type ViewProps } from '../box.ts';
import { text } from '../text.ts';
import { shortcutLabel } from './shortcut-label.ts';

export interface TooltipProps extends ViewProps {
  /** Also the target's accessible description. */
  readonly text: string;
  /** Shown after the text, such as `Mod+S`. */
  readonly shortcut?: string;
  /** The default is above the target, and centred. */
  readonly placement?: Placement;
  /** How long the pointer must be on the target, in milliseconds. The default is 500. */
  readonly delay?: number;
  /** Shows nothing. */
  readonly disabled?: boolean;
}

type Props = Omit<TooltipProps, 'id'> & { readonly tipId: string | undefined; readonly target: View<unknown> };

/** A press or a key mutes the tooltip, for the pointer until that leaves, and for the focus until that does. */
interface State {
  readonly hover: 'away' | 'waiting' | 'shown' | 'muted';
  readonly isFocusMuted: boolean;
}

/** Time for the pointer to cross the gap to the tooltip. */
const LINGER_MS = 150;

const widget: Widget<Props, State> = {
  wraps: true,
  state: (_, previous) => previous?.state ?? { hover: 'away', isFocusMuted: false },
  layout: (props) => props,
  behavior: () => ({ transparent: true }),
  children(props, cx) {
    if (props.disabled || props.text === '') return [props.target];
    const { hover, isFocusMuted } = cx.state;
    const isForFocus = cx.focusWithin && cx.showsFocus && !isFocusMuted;
    const isShown = (hover === 'shown' || isForFocus) && !cx.focusInOverlay;
    const message = cx.local(mute);
    return [
      semantic({ description: props.text }, props.target),
      isShown && bubble(props, cx),
      (isShown || hover === 'waiting') &&
        windowListener({
          onKey: ({ key }) => (isModifierKey(key) ? undefined : { message, shared: !isShown || key !== 'Escape' }),
          onPress: message,
        }),
    ];
  },
  event({ delay = 500 }, { type }, cx) {
    const { state } = cx;
    const become = (hover: State['hover']): void => cx.setState({ ...state, hover });
    if (type === 'blur' && state.isFocusMuted) cx.setState({ ...state, isFocusMuted: false });
    else if (type === 'hover' && state.hover === 'away') {
      become('waiting');
      cx.wakeAfter(delay);
    } else if (type === 'leave' && state.hover === 'shown') cx.wakeAfter(LINGER_MS);
    else if (type === 'leave' || (type === 'tick' && !cx.hovered)) become('away');
    else if (type === 'tick' && state.hover === 'waiting') become('shown');
    return false;
  },
};

function mute(cx: EventContext<State>): void {
  cx.setState({ hover: cx.hovered ? 'muted' : 'away', isFocusMuted: cx.focusWithin });
}

function bubble({ tipId, text: content, shortcut, placement }: Props, cx: BuildContext<State>): View<unknown> {
  const look = { font: FONTS.caption, color: 'onInverse', selectable: false } as const;
  return semantic(
    { id: tipId, role: 'tooltip' },
    popup(
      {
        side: 'top',
        align: 'center',
        offset: 6,
        ...placement,
        besideSibling: true,
        maxWidth: 280,
        background: 'inverse',
        radius: 'control',
      },
      [
        row({ gap: 's', paddingX: 's', paddingY: 5 }, [
          text(look, content),
          shortcut !== undefined &&
            text({ ...look, font: FONTS.captionStrong, shrink: 0 }, shortcutLabel(shortcut, cx.platform)),
        ]),
      ],
    ),
  );
}

/** A view with a hint that shows under a resting pointer, and at once for the keyboard's focus. An `id` names the hint. */
export function tooltip<Msg>({ id, key, ...props }: TooltipProps, target: View<Msg>): View<Msg> {
  return viewOf(widget, { ...props, key: key ?? target.key, tipId: id, target });
}
