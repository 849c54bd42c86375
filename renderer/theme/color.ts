import { clamp } from '../../shared/geometry.ts';
import type { HexColor } from './palette.ts';

/** Red, green, blue and alpha, each from 0 to 1. */
export type Rgba = readonly [number, number, number, number];

/** It reads the short forms too, as a canvas does. */
export function parseColor(color: HexColor): Rgba {
  const digits = color.length <= 5 ? color.slice(1).replaceAll(/./g, '$&$&') : color.slice(1);
  const channel = (index: number): number => parseInt(digits.slice(index * 2, index * 2 + 2) || 'ff', 16) / 255;
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** Three channels or four, as a colour. */
export function formatColor(channels: readonly number[]): HexColor {
  return `#${channels.map((value) => (0x100 + Math.round(value * 255)).toString(16).slice(1)).join('')}`;
}

/** The channels a share of the way from one colour to another. */
export function mixChannels(from: Rgba, to: Rgba, share: number): Rgba {
  const at = (index: 0 | 1 | 2 | 3): number => from[index] + (to[index] - from[index]) * share;
  return [at(0), at(1), at(2), at(3)];
}

/** The colour a share of the way from one to another, opacity included. */
export function blend(from: HexColor, to: HexColor, share: number): HexColor {
  if (share === 0 || share === 1) return share === 0 ? from : to;
  return formatColor(mixChannels(parseColor(from), parseColor(to), share));
}

/** A colour at a share of its strength. */
export function faded(color: HexColor, share: number): HexColor {
  const [red, green, blue, alpha] = parseColor(color);
  return formatColor([red, green, blue, alpha * clamp(share || 0, 0, 1)]);
}
