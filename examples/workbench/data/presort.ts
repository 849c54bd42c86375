import { forEachIndex, type Pause } from './steps.ts';

/** How many characters of a cell its key covers. */
const KEY_LENGTH = 200;
const STEP = 50_000;
const [ZERO, NINE] = [48, 57];

const letters = new Intl.Collator('en', { sensitivity: 'base' });

/**
 * Puts `rows` into nearly the collator's order of their cells, so that the real sort calls the collator, which is
 * slow, about once a row and not twenty times. A mistake here costs only time.
 */
export async function presort(rows: Uint32Array, cells: readonly string[], pause: Pause): Promise<void> {
  const { keys, starts } = await buildKeys(rows, cells, pause);

  // Three-way radix quicksort: split a range on one weight, and go on to the next weight in the part that ties.
  const ranges = [{ start: 0, end: rows.length, depth: 0 }];
  const swap = (array: Uint32Array, a: number, b: number): void => {
    const held = array[a] ?? 0;
    array[a] = array[b] ?? 0;
    array[b] = held;
  };
  const split = ({ start, end, depth }: (typeof ranges)[number]): void => {
    const pivot = keys[(starts[start + Math.floor(Math.random() * (end - start))] ?? 0) + depth] ?? 0;
    let [low, high] = [start, end];
    for (let index = start; index < high;) {
      const weight = keys[(starts[index] ?? 0) + depth] ?? 0;
      if (weight === pivot) {
        index++;
      } else {
        const place = weight < pivot ? low++ : --high;
        swap(rows, index, place);
        swap(starts, index, place);
        if (weight < pivot) index++;
      }
    }
    if (low - start > 1) ranges.push({ start, end: low, depth });
    if (end - high > 1) ranges.push({ start: high, end, depth });
    if (high - low > 1 && pivot !== 0) ranges.push({ start: low, end: high, depth: depth + 1 });
  };

  let work = 0;
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    split(range);
    work += range.end - range.start;
    if (work < STEP) continue;
    work = 0;
    await pause();
  }
}

/** For each row a run of weights that ends in 0. A number is its length and then its digits, so 9 is before 10. */
async function buildKeys(
  rows: Uint32Array,
  cells: readonly string[],
  pause: Pause,
): Promise<{ keys: Uint16Array; starts: Uint32Array }> {
  const textAt = (index: number): string => (cells[rows[index] ?? 0] ?? '').slice(0, KEY_LENGTH);
  const used = new Uint8Array(0x10000);
  let size = 0;
  await forEachIndex(rows.length, pause, (index) => {
    const text = textAt(index);
    for (let at = 0; at < text.length; at++) used[text.charCodeAt(at)] = 1;
    size += 2 * text.length + 2;
  });
  const weights = weigh(used);

  const keys = new Uint16Array(size);
  const starts = new Uint32Array(rows.length);
  let end = 0;
  await forEachIndex(rows.length, pause, (index) => {
    const text = textAt(index);
    starts[index] = end;
    let lengthAt = -1;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < ZERO || code > NINE) {
        lengthAt = -1;
        if (weights[code]) keys[end++] = weights[code];
        continue;
      }
      if (lengthAt === -1) {
        keys[end++] = weights[ZERO] ?? 0;
        keys[(lengthAt = end++)] = 1;
      }
      if (code === ZERO && end === lengthAt + 1) continue;
      keys[end++] = code;
      keys[lengthAt] = end - lengthAt;
    }
    end++;
  });
  return { keys, starts };
}

/** Numbers the characters in use in alphabetical order. `a`, `A` and `á` share a weight, and a bare accent has none. */
function weigh(used: Uint8Array): Uint16Array {
  const chars = ['0'];
  for (const [code, isUsed] of used.entries()) if (isUsed) chars.push(String.fromCharCode(code));
  const weights = new Uint16Array(used.length);
  let weight = 0;
  let previous = '';
  for (const char of chars.sort(letters.compare)) {
    if (letters.compare(previous, char) !== 0) weight++;
    weights[char.charCodeAt(0)] = weight;
    previous = char;
  }
  return weights;
}
