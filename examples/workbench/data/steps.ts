/** Lets other calls run, and throws if this one was cancelled. */
export type Pause = () => Promise<void>;

const STEP = 512;

/** Visits each index below `count`, with pauses. */
export async function forEachIndex(count: number, pause: Pause, visit: (index: number) => void): Promise<void> {
  for (let start = 0; start < count; start += STEP) {
    visitRange(start, Math.min(count, start + STEP), visit);
    await pause();
  }
}

function visitRange(start: number, end: number, visit: (index: number) => void): void {
  for (let index = start; index < end; index++) visit(index);
}

/** The numbers from 0 up to `count`. */
export function indices(count: number): Uint32Array {
  const all = new Uint32Array(count);
  for (let index = 0; index < count; index++) all[index] = index;
  return all;
}
