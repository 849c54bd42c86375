import { clamp } from '../../../shared/geometry.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate, type ViewProps } from '../box.ts';

export interface ProgressProps extends ViewProps {
  /** The accessible name. */
  readonly label: string;
  /** From 0 to 1. Without it the amount is unknown, and a band sweeps along the bar. */
  readonly value?: number;
  /** What a screen reader says in place of the percentage, such as `3 of 8 files`. */
  readonly valueText?: string;
  /** Colours the bar for how the work has gone. */
  readonly tone?: 'success' | 'warning' | 'danger';
}

const HEIGHT = 6;
const SWEEP_MS = 1400;
/** The band's share of the bar. */
const BAND = 0.35;

const share = (value: number): number => clamp(value || 0, 0, 1);

const widget: Widget<ProgressProps> = {
  layout: (props) => ({ height: HEIGHT, ...props }),
  paint({ value, tone }, cx) {
    const { width, height } = cx.size;
    const radius = height / 2;
    const [from, to] = value === undefined ? bandAt(cx.cycle(SWEEP_MS)) : [0, share(value)];
    const filled = to > from ? Math.min(width, Math.max(height, width * (to - from))) : 0;
    const x = Math.min(width * from, width - filled);
    return [
      // In high contrast a filled track would be as strong as the bar.
      ...decorate(cx.theme.highContrast ? { border: 'border', radius } : { background: 'border', radius }, cx),
      { type: 'rect', x, y: 0, width: filled, height, radius, color: cx.color(tone ?? 'accent') },
    ];
  },
  semantics: ({ label, value, valueText }) => ({
    role: 'progressbar',
    label,
    value: valueText,
    range: { min: 0, max: 100, now: value === undefined ? undefined : Math.round(share(value) * 100) },
  }),
};

/** A bar that shows how much of some work is done. */
export function progress(props: ProgressProps): View {
  return viewOf(widget, props);
}

/** The cycle starts mid-bar, where a band that stands still for reduced motion cannot be taken for an amount. */
function bandAt(cycle: number): [from: number, to: number] {
  const to = ((cycle + 0.5) % 1) * (1 + BAND);
  return [share(to - BAND), share(to)];
}
