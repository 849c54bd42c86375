export const WINDOW = { width: 1280, height: 800 } as const;
export const TOOLBAR_HEIGHT = 48;

/** The same numbers from 0 to 1 for the same seed, in every contender. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
