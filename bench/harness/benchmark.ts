/** The Electron that every contender runs in. */
export interface Electron {
  readonly executable: string;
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
}

export interface Benchmark {
  readonly name: string;
  readonly contenders: readonly string[];
  /** Prints its figures, and rejects if a contender did not do the work. */
  run(electron: Electron, options: Options): Promise<void>;
}
