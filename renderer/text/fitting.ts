import { graphemeStart } from './boundaries.ts';

export const ELLIPSIS = '…';

/** Widths are sums of single-precision numbers, so text may seem this much too wide for a box that was made for it. */
export const SLACK = 0.01;

/** The most UTF-16 units that readable text packs into a width. The rest of a longer text is never measured. */
export function mostUnitsIn(width: number): number {
  return Math.ceil(Math.max(0, width)) + 32;
}

/** The length of the longest run of whole graphemes at the start of a text that is no wider than `maxWidth`. */
export function fittingLength(text: string, maxWidth: number, widthOf: (length: number) => number): number {
  let low = 0;
  let high = Math.min(text.length, mostUnitsIn(maxWidth));
  const head = text.slice(0, high + 32);
  // Widths grow almost in proportion to length, so the first guesses interpolate and usually land beside the answer.
  let guess = Math.round(maxWidth / 6.5);
  for (let step = 0; low < high; step++) {
    const length = step < 4 ? Math.max(low + 1, Math.min(high, guess)) : Math.ceil((low + high) / 2);
    // Half of a surrogate pair is drawn as a box, whose width says nothing.
    const width = widthOf((head.codePointAt(length - 1) ?? 0) > 0xffff ? length + 1 : length);
    if (width <= maxWidth) low = length;
    else high = length - 1;
    guess = width > 0 ? Math.floor((length * maxWidth) / width) : high;
  }
  return graphemeStart(head, low);
}
