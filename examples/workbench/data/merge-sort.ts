import type { Pause } from './steps.ts';

export type Compare = (a: number, b: number) => number;

/** How many items are handled between pauses. */
const STEP = 2048;

/** After this many items in a row from one side, a merge tries to take that many more with one comparison. */
const STREAK = 4;

/** Sorts with pauses, and overwrites `items`. Input that is nearly in order costs about one comparison an item. */
export async function mergeSort(items: Uint32Array, compare: Compare, pause: Pause): Promise<Uint32Array> {
  for (let start = 0; start < items.length; start += STEP) {
    // An array's sort makes use of existing order, and a typed array's does not.
    items.set(Array.from(items.subarray(start, start + STEP)).sort(compare), start);
    await pause();
  }
  let [from, to]: [Uint32Array, Uint32Array] = [items, new Uint32Array(items.length)];
  for (let width = STEP; width < items.length; width *= 2) {
    for (let start = 0; start < items.length; start += 2 * width) {
      const [middle, end] = [start + width, start + 2 * width];
      await merge(from.subarray(start, middle), from.subarray(middle, end), to.subarray(start, end), compare, pause);
    }
    [from, to] = [to, from];
  }
  return from;
}

async function merge(a: Uint32Array, b: Uint32Array, out: Uint32Array, compare: Compare, pause: Pause): Promise<void> {
  let i = 0;
  let j = 0;
  // Positive while `a` supplies the items, and negative while `b` does.
  let streak = 0;
  const step = (): void => {
    for (let turn = 0; turn < STEP && i < a.length && j < b.length; turn++) {
      const leap = Math.abs(streak);
      if (streak >= STREAK && i + leap <= a.length && compare(a[i + leap - 1] ?? 0, b[j] ?? 0) <= 0) {
        out.set(a.subarray(i, i + leap), i + j);
        i += leap;
        streak *= 2;
      } else if (streak <= -STREAK && j + leap <= b.length && compare(a[i] ?? 0, b[j + leap - 1] ?? 0) > 0) {
        out.set(b.subarray(j, j + leap), i + j);
        j += leap;
        streak *= 2;
      } else if (compare(a[i] ?? 0, b[j] ?? 0) <= 0) {
        out[i + j] = a[i++] ?? 0;
        streak = streak > 0 && streak < STREAK ? streak + 1 : 1;
      } else {
        out[i + j] = b[j++] ?? 0;
        streak = streak < 0 && streak > -STREAK ? streak - 1 : -1;
      }
    }
  };
  while (i < a.length && j < b.length) {
    step();
    await pause();
  }
  out.set(i < a.length ? a.subarray(i) : b.subarray(j), i + j);
}
