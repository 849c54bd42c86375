/** The only source of time. Tests replace it. */
export interface HostWallClock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Runs the callback once after a delay, and returns a function that cancels it. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const systemClock: HostWallClock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};
