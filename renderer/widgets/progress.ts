import { clamp } from '../../shared/geometry.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { decorate, type ViewProps } from './box.ts';

export interface ProgressProps extends ViewProps {
  /** The accessible name. */
  readonly label: string;
  /** From 0 to 1. */
  readonly value: number;
}

const HEIGHT = 6;

const share = (value: number): number => clamp(value || 0, 0, 1);

const widget: Widget<ProgressProps> = {
  layout: (props) => ({ height: HEIGHT, ...props }),
  paint({ value }, cx) {
    const { width, height } = cx.size;
    const radius = height / 2;
    const filled = share(value) > 0 ? Math.min(width, Math.max(height, width * share(value))) : 0;
    return [
      ...decorate({ background: 'border', radius }, cx),
      { type: 'rect', x: 0, y: 0, width: filled, height, radius, color: cx.color('accent') },
    ];
  },
  semantics: ({ label, value }) => ({
    role: 'progressbar',
    label,
    range: { min: 0, max: 100, now: Math.round(share(value) * 100) },
  }),
};

/** A bar that shows how much of some work is done. */
export function progress(props: ProgressProps): View {
  return viewOf(widget, props);
}
