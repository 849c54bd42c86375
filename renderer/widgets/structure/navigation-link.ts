import type { Layout } from '../../layout/layout-style.ts';
import { FONTS } from '../../text/font.ts';
import type { Color } from '../../theme/theme.ts';
import { mapView, type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { focusRing } from '../focus-ring.ts';
import { icon, type IconShape } from '../icon.ts';
import { isPress, pointerTint } from '../press.ts';
import { text } from '../text.ts';
import { bringsFocus } from './mounted-items.ts';

interface Props {
  readonly id: string;
  readonly value: string;
  readonly label: string;
  readonly icon?: IconShape;
  readonly count?: number | string;
  readonly disabled?: boolean;
  readonly current?: boolean;
  /** The colour of the label at rest. The default is `muted`. */
  readonly ink?: Color;
  readonly box: Layout;
  readonly onFocus?: unknown;
}

const COUNT = { ...FONTS.caption, tabular: true };

/** How many things a link or a tab leads to. */
export function countLabel(count: number | string | undefined, color: Color): View | false {
  return count !== undefined && text({ font: COUNT, color, lines: 1, shrink: 0 }, String(count));
}

const widget: Widget<Props> = {
  layout: ({ box }) => ({ ...box, direction: 'row' }),
  behavior: ({ disabled, current }) => ({ focusable: !disabled, current, cursor: disabled ? undefined : 'pointer' }),
  children({ label, icon: shape, count, disabled, current, ink = 'muted' }, cx) {
    const color = disabled ? 'disabled' : current ? 'accentText' : cx.hovered ? 'text' : ink;
    const aside = disabled || current ? color : 'muted';
    return [
      shape && icon({ color: aside }, shape),
      text({ font: current ? FONTS.label : FONTS.body, color, lines: 1, grow: 1, width: 'auto' }, label),
      countLabel(count, aside),
    ];
  },
  paint({ disabled, current }, cx) {
    const tint = pointerTint(cx, disabled);
    const border = current && cx.theme.highContrast ? 'accentText' : undefined;
    return [
      ...decorate({ background: current ? 'accentSoft' : tint, border, radius: 'control' }, cx),
      ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'control', 0)] : []),
    ];
  },
  semantics: ({ label, count, disabled, current }) => ({
    role: 'link',
    text: label,
    description: count?.toString(),
    disabled,
    current: current ? 'page' : undefined,
    actions: ['activate'],
  }),
  event({ value, disabled, onFocus }, event, cx) {
    if (disabled) return false;
    if (onFocus && bringsFocus(event)) cx.send(onFocus);
    const follows = isPress(event, cx, ['Enter']);
    if (follows) cx.send(value);
    return follows || event.type === 'pointer-down';
  },
};

/** A link in a sidebar or a breadcrumb. Its handler stays out of its props, so that a new closure does not rebuild it. */
export function navigationLink({
  onChoose,
  ...props
}: Props & { onChoose(this: void, value: string): unknown }): View<unknown> {
  return mapView(viewOf<Props, undefined, string>(widget, props), onChoose);
}
