import { askedNumber, clamp, defineWidget, type DrawCommand, focusRing, isPlain, type ViewProps } from 'casement';

interface RatingProps extends ViewProps {
  readonly label: string;
  readonly value: number;
  readonly disabled?: boolean;
  onChange(this: void, value: number): unknown;
}

/** The value that a click would give. */
type Preview = number | undefined;

const STARS = 5;
const SIZE = 28;
const STAR = 'M14 5.5l2.7 5.7 6.1.8-4.5 4.3 1.1 6.1-5.4-3-5.4 3 1.1-6.1L5.2 12l6.1-.8z';
const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  increment: 1,
  End: STARS,
  ArrowLeft: -1,
  ArrowDown: -1,
  decrement: -1,
  Home: -STARS,
};

const valueAt = (x: number): number => clamp(Math.ceil(x / SIZE), 1, STARS);

/** Stars out of five. */
export const rating = defineWidget<RatingProps, Preview>({
  layout: (props) => ({ ...props, width: STARS * SIZE, height: SIZE, opacity: props.disabled ? 0.45 : 1 }),
  behavior: ({ disabled }) => (disabled ? {} : { focusable: true, cursor: 'pointer' }),
  paint(props, cx) {
    const lit = cx.transition('lit', cx.state ?? props.value);
    const stars = Array.from({ length: STARS }, (_, index): DrawCommand[] => {
      const star = { type: 'shape', outline: { type: 'path', d: STAR, x: index * SIZE }, join: 'round' } as const;
      const color = cx.color('series3');
      return [
        { ...star, stroke: cx.color('mark'), strokeWidth: 1.25 },
        { ...star, fill: color, stroke: color, strokeWidth: 2, opacity: clamp(lit - index, 0, 1) },
      ];
    });
    return [...stars.flat(), ...(cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, 'control', 2)] : [])];
  },
  semantics: ({ label, value, disabled }) => ({
    role: 'slider',
    label,
    disabled,
    range: { min: 0, max: STARS, now: value },
    value: `${value} of ${STARS} stars`,
    actions: ['increment', 'decrement', 'set-value'],
  }),
  event(props, event, cx) {
    if (props.disabled) return false;
    const propose = (value: number): boolean => {
      const next = clamp(Math.round(value), 0, STARS);
      if (Number.isNaN(next)) return false;
      cx.setState(undefined);
      if (next !== props.value) cx.send(props.onChange(next));
      return true;
    };
    switch (event.type) {
      case 'hover':
      case 'leave':
        cx.setState(event.type === 'hover' ? valueAt(event.x) : undefined);
        return true;
      case 'pointer-down':
      case 'pointer-move':
        return propose(valueAt(event.x));
      case 'key':
        return isPlain(event) && propose(props.value + (STEPS[event.key] ?? NaN));
      case 'action':
        return propose(askedNumber(event.action) ?? props.value + (STEPS[event.action.type] ?? NaN));
      default:
        return false;
    }
  },
});
