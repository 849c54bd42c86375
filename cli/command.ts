import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** A command line that makes no sense. It exits with 2, where a command that fails exits with 1. */
export class UsageError extends Error {}

interface CommandOption {
  readonly type: 'boolean' | 'string';
  readonly help: string;
}

/** One command of `casement`. It imports what is heavy in `run`, so that the others and `--help` start quickly. */
export interface Command {
  /** One line, for the list of commands. */
  readonly summary: string;
  /** How its one argument is written in the usage line. */
  readonly argument: string;
  readonly details: string;
  readonly options?: Readonly<Record<string, CommandOption>>;
  /** What follows `--` is for the app, and comes to `run` as `passed`. */
  readonly passesArguments?: boolean;
  /** To fail, it throws an error whose message says what to do. */
  run(
    argument: string | undefined,
    options: Readonly<Record<string, string | boolean | undefined>>,
    passed: readonly string[],
  ): Promise<void>;
}

/** The absolute path of an app's folder, which is the current one by default. */
export function appFolder(argument = '.'): string {
  const folder = resolve(argument);
  const missing = ['main.ts', 'window.ts'].filter((file) => !existsSync(join(folder, file)));
  if (missing.length === 0) return folder;
  const cause = existsSync(folder) ? `has no ${missing.join(' or ')}` : 'does not exist';
  throw new Error(`${folder} ${cause}. Name the folder that holds the app's main.ts and window.ts.`);
}
