/** How many of the first indexes pass a test that the rest fail. It finds the row at an offset without a pass over them. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The rows to build, in order: those from `first` to `last`, and those that must stay wherever they are, if they exist. */
export function rowsToBuild(
  count: number,
  first: number,
  last: number,
  kept: readonly (number | undefined)[],
): number[] {
  const [from, to] = [Math.max(0, Math.floor(first)), Math.min(count - 1, Math.ceil(last))];
  const rows = new Set(Array.from({ length: to - from + 1 }, (_, offset) => from + offset));
  for (const index of kept) if (index !== undefined && index >= 0 && index < count) rows.add(index);
  return [...rows].sort((a, b) => a - b);
}
