import type { TraceEvent } from './trace.ts';

/** The compositor's few events a frame. Recording them costs too little to measure. */
export const FRAME_CATEGORY = 'disabled-by-default-devtools.timeline.frame';

export interface Frames {
  /** Drawn by the page's compositor. */
  readonly drawn: number;
  /** Begun by the page's main thread. The compositor goes on moving old content when that falls behind. */
  readonly main: number;
}

/** Counts the frames within `milliseconds` of the first. */
export function countFrames(events: readonly TraceEvent[], milliseconds: number = Infinity): Frames {
  const count = (name: string): number => {
    const times = events.filter((event) => event.name === name).map(({ ts }) => ts / 1000);
    const end = Math.min(...times) + milliseconds;
    return times.filter((time) => time < end).length;
  };
  return { drawn: count('DrawFrame'), main: count('BeginMainThreadFrame') };
}
