import type { ContainerStyle } from '../layout/layout-style.ts';
import type { Color } from '../theme/theme.ts';
import { type Child, type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { decorate, type Decoration, type ViewProps } from './box.ts';
import { focusRing } from './focus-ring.ts';
import { isPress } from './press.ts';

/** What all buttons accept. */
export interface PressProps<Msg> extends ViewProps {
  /** The accessible name. */
  readonly label: string;
  readonly description?: string;
  readonly onPress: Msg;
  readonly disabled?: boolean;
  /** Its work is under way. It keeps the focus, and takes no press. */
  readonly busy?: boolean;
  /** Makes it a button that stays pressed, and says whether it is. */
  readonly toggled?: boolean;
  /** Takes the focus when it appears, unless something else has it. */
  readonly autofocus?: boolean;
  /** Leaves the button out of the Tab order. Name the keyboard's other way to its action in `shortcut`. */
  readonly pointerOnly?: boolean;
  /** The keys that do the same, as screen readers should say them: `Escape`, `Control+S`. */
  readonly shortcut?: string;
}

export interface PressableProps<Msg> extends PressProps<Msg>, ContainerStyle, Decoration {
  /** A link has the pointing hand, and leaves Space to whatever scrolls. */
  readonly role?: 'button' | 'link';
  /** Laid over the background under the pointer. */
  readonly hoverTint?: Color;
  /** How far outside the edge the focus ring lies. Use 0 where there is no room around the view. */
  readonly ringOffset?: number;
}

const widget: Widget<PressableProps<unknown> & { readonly children: readonly Child[] }> = {
  layout: (props) => ({ align: 'center', ...props, direction: 'row' }),
  behavior: ({ role, disabled, busy, autofocus, pointerOnly }) => ({
    focusable: !disabled && !pointerOnly,
    autofocus,
    cursor: disabled ? undefined : busy ? 'progress' : role === 'link' ? 'pointer' : undefined,
  }),
  children: ({ children }) => children,
  paint(props, cx) {
    const { background, radius = 0, hoverTint = 'hover', ringOffset = 3, disabled, busy } = props;
    const isHot = cx.hovered && !disabled && !busy;
    return [
      ...decorate({ background, radius }, cx),
      ...decorate({ background: isHot ? hoverTint : undefined, radius }, cx),
      ...decorate({ ...props, background: isHot && cx.pressed ? 'pressed' : undefined }, cx),
      ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, radius, ringOffset)] : []),
    ];
  },
  semantics: ({ role = 'button', label, description, disabled, busy, toggled, shortcut }) => ({
    role,
    text: label,
    description,
    disabled: busy || disabled,
    busy,
    toggled,
    shortcut,
    actions: ['activate'],
  }),
  event({ role, onPress, disabled, busy }, event, cx) {
    if (disabled) return false;
    const presses = isPress(event, cx, role === 'link' ? ['Enter'] : undefined);
    if (presses && !busy) cx.send(onPress);
    return presses || event.type === 'pointer-down';
  },
};

/** A button with any content, laid out in a row. Screen readers get its label and description, not the content. */
export function pressable<const Msg>(props: PressableProps<Msg>, children: readonly Child[]): View<Msg> {
  return viewOf(widget, { ...props, children });
}
