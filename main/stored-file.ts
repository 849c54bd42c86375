import { existsSync, readFileSync, renameSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import * as z from 'zod/mini';
import { messageOf } from '../shared/errors.ts';
import type { Schema } from '../shared/validate.ts';

export interface StoredFileOptions<Value> {
  readonly path: string;
  /** The format version, which is written into the file. */
  readonly version: number;
  readonly schema: Schema<Value>;
  readonly initial: Value;
  log(this: void, line: string): void;
}

const envelope = z.object({ version: z.int(), data: z.unknown() });

/**
 * A small JSON value on disk, read on first use and written atomically.
 * A corrupt file is set aside, and a file from a newer version is left untouched.
 */
export class StoredFile<Value> {
  readonly #options: StoredFileOptions<Value>;
  #state: { value: Value; readonly writable: boolean } | undefined;

  constructor(options: StoredFileOptions<Value>) {
    this.#options = options;
  }

  get value(): Value {
    return (this.#state ??= this.#load()).value;
  }

  /** A write that fails is logged, and the value lives on in memory. */
  set(value: Value): void {
    const { path, version, log } = this.#options;
    const state = (this.#state ??= this.#load());
    state.value = value;
    try {
      if (state.writable) writeFileSync(path, JSON.stringify({ version, data: value }), { mode: 0o600, timeout: 100 });
    } catch (error) {
      log(`${path} was not saved: ${messageOf(error)}`);
    }
  }

  #load(): { value: Value; writable: boolean } {
    const { path, initial, log } = this.#options;
    try {
      return { value: existsSync(path) ? this.#read() : initial, writable: true };
    } catch (error) {
      log(`${path} is left as it is: ${messageOf(error)}`);
      return { value: initial, writable: false };
    }
  }

  #read(): Value {
    const { path, version, schema, initial, log } = this.#options;
    const text = readFileSync(path, 'utf8');
    let found: number;
    try {
      const stored = z.parse(envelope, JSON.parse(text));
      found = stored.version;
      if (found <= version) return z.parse(schema, stored.data);
    } catch {
      const aside = `${path}.corrupt-${Date.now()}`;
      renameSync(path, aside);
      log(`${path} is corrupt, and was moved to ${aside}.`);
      return initial;
    }
    throw new Error(`its format version, ${found}, is newer than this app's.`);
  }
}
