/** The Electron that every contender runs in. */
export interface Electron {
  readonly executable: string;
  /** The unpacked distribution. */
  readonly dist: string;
  readonly version: string;
  readonly switches: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export type Accessibility = 'on' | 'off';

export interface Options {
  readonly rounds: number;
  /** The names of the contenders to run. Absent for the benchmark's own choice. */
  readonly only?: readonly string[];
  readonly accessibility: readonly Accessibility[];
  /** Device pixels to a logical one. */
  readonly scale: number;
}

export interface Benchmark {
  readonly name: string;
  readonly contenders: readonly string[];
  /** Prints its figures, and rejects if a contender did not do the work. */
  run(electron: Electron, options: Options): Promise<void>;
}

/** A benchmark that needs no Electron, no desktop and no built app. */
export interface HeadlessBenchmark extends Omit<Benchmark, 'run'> {
  runHeadless(options: Options): Promise<void>;
}

export type AnyBenchmark = Benchmark | HeadlessBenchmark;

/** Each round starts with another contender, so that none always has the same place. */
export function inTurn<Contender>(contenders: readonly Contender[], round: number): Contender[] {
  const first = round % contenders.length;
  return [...contenders.slice(first), ...contenders.slice(0, first)];
}
