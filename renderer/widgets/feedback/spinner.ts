import type { Color } from '../../theme/theme.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import type { ViewProps } from '../box.ts';

export interface SpinnerProps extends ViewProps {
  /** The accessible name. The default is the theme's word for loading. */
  readonly label?: string;
  /** The default is 16. */
  readonly size?: number;
  readonly color?: Color;
}

const TURN_MS = 900;

const arc: Widget<SpinnerProps> = {
  layout: (props) => ({ ...props, width: props.size ?? 16, height: props.size ?? 16 }),
  paint({ size = 16, color = 'muted' }, cx) {
    const turned = cx.cycle(TURN_MS);
    const d = `M${pointAt(turned)}A9 9 0 1 1 ${pointAt(turned + 0.75)}`;
    return [
      { type: 'path', d, viewBox: 24, stroke: size > 20 ? 2 : 2.5, color: cx.color(color), x: 0, y: 0, ...cx.size },
    ];
  },
};

const named: Widget<SpinnerProps> = {
  ...arc,
  semantics: ({ label }, cx) => ({ role: 'progressbar', label: label ?? cx.theme.strings.loading }),
};

/** A turning arc, for work of unknown length. It draws no frames while it is out of view. */
export function spinner(props: SpinnerProps = {}): View {
  return viewOf(named, props);
}

/** A spinner that screen readers skip, for a view that says by itself what is going on. */
export function spinningArc(props: Omit<SpinnerProps, 'label'>): View {
  return viewOf(arc, props);
}

/** A point of a circle on an icon's grid. */
function pointAt(turns: number): string {
  const angle = 2 * Math.PI * turns;
  return `${(12 + 9 * Math.cos(angle)).toFixed(2)} ${(12 + 9 * Math.sin(angle)).toFixed(2)}`;
}
