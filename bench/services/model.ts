import type { ActionCommand, Environment, FileGrant, TaskScope } from '../../renderer/index.ts';
import type { FileState } from '../../shared/files.ts';
import type { WindowRecord } from '../../shared/windows.ts';
import type { Entry } from './app.ts';

/** What the cases set, and the last that the program has heard from each service. */
export interface Model {
  readonly kept?: readonly Entry[];
  readonly commands?: readonly ActionCommand<Partial<Model>>[];
  readonly watched?: FileGrant;
  readonly file?: FileState;
  readonly turn?: number;
  readonly store?: readonly Entry[];
  readonly windows?: readonly WindowRecord[];
  readonly recent?: string;
  readonly scheme?: string;
}

/** What a case works with. */
export interface Tools extends TaskScope {
  readonly env: Environment;
  /** A grant for a name in the folder that the benchmark has filled. */
  entry(this: void, name: string): Promise<FileGrant>;
  send(this: void, changes: Partial<Model>): void;
  /** Resolves once the model passes. */
  until(this: void, check: (model: Model) => boolean): Promise<true>;
}

/** One use of a service, which says whether the result was right. */
export type Turn = (turn: number) => Promise<boolean>;

export interface Case {
  readonly unit?: string;
  /** A small input and a large one. A case that takes none has neither. */
  readonly sizes?: readonly [number, number];
  /** Before each turn, in milliseconds, for what is paced or made ahead. */
  readonly rest?: number;
  prepare(this: void, tools: Tools, size: number): Turn | Promise<Turn>;
}
