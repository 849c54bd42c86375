/** What a contender's main process can be asked to measure. */
export type Measurement = 'start' | 'open' | 'memory';

/** Starts the line on which it prints its figures, as a JSON array. */
export const RESULT_PREFIX = 'figures ';
