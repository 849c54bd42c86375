import type { HexColor } from '../../theme/theme.ts';

/** The colour a share of the way from one to another, opacity included. */
export function blend(from: HexColor, to: HexColor, share: number): HexColor {
  if (share === 0 || share === 1) return share === 0 ? from : to;
  const channels = [1, 3, 5, 7].map((at) => {
    const read = (color: HexColor): number => Number.parseInt(color.slice(at, at + 2) || 'ff', 16);
    return Math.round(read(from) + (read(to) - read(from)) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
