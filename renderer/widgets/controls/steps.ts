import { clamp } from '../../../shared/geometry.ts';

/** The values that a slider stops at: `min`, each `step` from there, and `max`. */
export interface Steps {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A value this close to a stop, in steps, is on it. */
const ROUNDING_ERROR = 1e-6;

/** The stop that is nearest to a value. */
export function nearestStop(steps: Steps, value: number): number {
  const below = Math.floor((clamp(value, steps.min, steps.max) - steps.min) / steps.step);
  const [low, high] = [stopAt(steps, below), stopAt(steps, below + 1)];
  return value - low < high - value ? low : high;
}

/** The stop that lies a number of steps up or down. From between two stops, the first step goes to one of them. */
export function stepBy(steps: Steps, value: number, count: number): number {
  const place = (value - steps.min) / steps.step;
  return stopAt(steps, count + (count > 0 ? Math.floor(place + ROUNDING_ERROR) : Math.ceil(place - ROUNDING_ERROR)));
}

/** Rounded to the decimals of `min` and `step`, so that three steps of 0.1 make 0.3. */
function stopAt({ min, max, step }: Steps, index: number): number {
  const decimals = clamp(Math.max(decimalsOf(min), decimalsOf(step)), 0, 100);
  // Adding 0 turns -0 into 0.
  return clamp(Number((min + index * step).toFixed(decimals)), min, max) + 0;
}

function decimalsOf(value: number): number {
  const [digits = '', exponent] = value.toExponential().split('e');
  return (digits.split('.')[1]?.length ?? 0) - Number(exponent);
}
