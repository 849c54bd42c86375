import { constants, copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { appendFile, mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import * as z from 'zod/mini';
import { messageOf, ServiceError } from '../../shared/errors.ts';
import { applyPatches, type Patch, patch } from '../../shared/patch.ts';
import type { Schema } from '../../shared/validate.ts';
import { codeOf, isMissing } from '../services/files/explain.ts';

export interface StoredFileOptions<Value> {
  readonly path: string;
  /** The format version, which is written into the file. */
  readonly version: number;
  readonly schema: Schema<Value>;
  log(this: void, line: string): void;
}

/** Begins each journal entry, as in RFC 7464. JSON never holds this character raw. */
const SEPARATOR = '\u001E';
/** A smaller value is always written whole. */
const MIN_JOURNALED_LENGTH = 64 * 1024;
/** Replaying a splice copies its string or array. A journal may copy this many times the length of its snapshot. */
const MAX_COPIES = 100;
/** Parsing an entry takes about as long as copying this many characters. */
const ENTRY_COST = 20_000;
const RETRY_MS = 5000;

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full.',
  EDQUOT: 'the disk is full.',
  EROFS: 'the disk is read-only.',
  EACCES: 'the app may not write to its profile.',
  EPERM: 'the app may not write to its profile.',
};

const header = z.object({ version: z.int(), data: z.optional(z.unknown()) });
const entry = z.array(patch);

/** The writes that are under way, in all files. */
const writes = new Set<Promise<void>>();

/** For each file whose last write failed, a function that tries it again. */
const retries = new Set<() => void>();

/** Resolves once every StoredFile has written what it was given, or has failed to once more. */
export async function flushStoredFiles(): Promise<void> {
  for (const retry of retries) retry();
  await finishWrites();
}

async function finishWrites(): Promise<void> {
  await Promise.all(writes);
  if (writes.size > 0) await finishWrites();
}

/** Removes what writes that were cut short have left in a folder, of the files whose names start with `prefix`. */
export function removeUnfinished(folder: string, prefix = ''): void {
  try {
    for (const name of readdirSync(folder))
      if (name.startsWith(prefix) && /\.json\.tmp-\w+$/.test(name)) rmSync(join(folder, name), { force: true });
  } catch {
    // The folder may be missing or read-only, and nothing reads these files.
  }
}

/**
 * A JSON value on disk: a snapshot, replaced atomically, and after it a journal of changes if the value is large.
 * A corrupt file is set aside, and a file from a newer version is left untouched. Failures are logged, and only `confirm` throws.
 */
export class StoredFile<Value> {
  readonly #options: StoredFileOptions<Value>;
  #isWritable = true;
  #queue: Promise<void> = Promise.resolve();
  /** What is waiting to be written. Without patches, only a snapshot can write it. */
  #waiting: { value: Value; patches: Patch[] | undefined } | undefined;
  /** How much more journal may follow the snapshot on disk. Once the journal is as long as it, a new one is cheaper to read. */
  #room = 0;
  /** How much more work reading that journal may take, in characters copied. */
  #budget = 0;
  /** What the file should hold, unless it is to go. */
  #latest: { readonly value: Value } | undefined;
  /** Why the last write failed. */
  #failure: string | undefined;

  constructor(options: StoredFileOptions<Value>) {
    this.#options = options;
  }

  /** The stored value, if there is one that can be used. Call it before the first write. */
  read(): Value | undefined {
    const { path, log } = this.#options;
    removeUnfinished(dirname(path), basename(path));
    try {
      return existsSync(path) ? this.#parse(new TextDecoder().decode(readFileSync(path))) : undefined;
    } catch (error) {
      log(`${path} is left as it is: ${messageOf(error)}`);
      this.#isWritable = false;
      return undefined;
    }
  }

  /** Writes in the background. `patches`, if given, lead from the value last written to this one. */
  write(value: Value, patches?: readonly Patch[]): void {
    this.#latest = { value };
    const earlier = this.#waiting ? this.#waiting.patches : [];
    if (!this.#waiting) this.#enqueue('saved', () => this.#writeWaiting());
    this.#waiting = { value, patches: patches && earlier?.concat(patches) };
  }

  /** Waits for the writes so far, and throws if the last one failed. The message is the cause, to follow a colon. */
  async confirm(): Promise<void> {
    await this.#queue;
    if (this.#failure !== undefined) throw new ServiceError('not-saved', this.#failure);
  }

  remove(): void {
    this.#waiting = undefined;
    this.#latest = undefined;
    this.#enqueue('removed', () => rm(this.#options.path, { force: true }));
  }

  setAside(): void {
    this.#latest = undefined;
    this.#enqueue('set aside', () => rename(this.#options.path, this.#asidePath('unused')));
  }

  #enqueue(outcome: string, work: () => Promise<void>): void {
    const { path, log } = this.#options;
    const done: Promise<void> = this.#queue
      .then(() => (this.#isWritable ? work() : undefined))
      .catch((error: unknown) => log(`${path} was not ${outcome}: ${messageOf(error)}`))
      .finally(() => writes.delete(done));
    this.#queue = done;
    writes.add(done);
  }

  async #writeWaiting(): Promise<void> {
    const waiting = this.#waiting;
    if (!waiting) return;
    this.#waiting = undefined;
    retries.delete(this.#retry);
    if (waiting.patches && (await this.#append(waiting.value, waiting.patches))) return;
    try {
      await this.#writeSnapshot(waiting.value);
      this.#failure = undefined;
    } catch (error) {
      this.#failure = await this.#explain(error);
      // There may be no later change to bring the file up to date.
      retries.add(this.#retry);
      setTimeout(this.#retry, RETRY_MS).unref();
      throw error;
    }
  }

  async #explain(error: unknown): Promise<string> {
    // A folder that could not be made shows only as a missing one.
    const cause = isMissing(error) ? await mkdir(dirname(this.#options.path)).catch((inner: unknown) => inner) : error;
    return CAUSES[codeOf(cause)] ?? 'its file could not be written. The details are in the log.';
  }

  readonly #retry = (): void => {
    if (retries.delete(this.#retry) && this.#latest) this.write(this.#latest.value);
  };

  /** Says whether it did. If not, the file may end in half an entry, which only a snapshot can mend. */
  async #append(value: Value, patches: readonly Patch[]): Promise<boolean> {
    if (this.#budget <= 0) return false;
    const change = `${SEPARATOR}${JSON.stringify(patches)}\n`;
    if (change.length > this.#room) return false;
    this.#room -= change.length;
    this.#budget -= Math.max(ENTRY_COST, copiedBy(patches, value));
    // Without O_CREAT, because a journal is useless if its snapshot has been deleted.
    const flag = constants.O_WRONLY | constants.O_APPEND;
    return appendFile(this.#options.path, change, { flag, flush: true }).then(
      () => true,
      () => false,
    );
  }

  async #writeSnapshot(value: Value): Promise<void> {
    const { path, version } = this.#options;
    this.#budget = 0;
    const snapshot = `${JSON.stringify({ version, data: value })}\n`;
    await writeFile(path, snapshot, { mode: 0o600, timeout: 500 });
    this.#room = snapshot.length;
    if (snapshot.length >= MIN_JOURNALED_LENGTH) this.#budget = MAX_COPIES * snapshot.length;
  }

  #parse(text: string): Value | undefined {
    const { path, version, schema, log } = this.#options;
    const [first = '', ...journal] = text.split(SEPARATOR);
    const snapshot = parseJson(header, first);
    if (snapshot && snapshot.version > version)
      throw new Error(`its format version, ${snapshot.version}, is newer than this app's.`);

    const { value, applied } = replay(snapshot?.data, journal);
    const parsed = z.safeParse(schema, value);
    // A last entry that was cut short is the normal trace of a crash.
    if (snapshot && parsed.success && applied >= journal.length - 1) return parsed.data;
    const aside = this.#asidePath('corrupt');
    (parsed.success ? copyFileSync : renameSync)(path, aside);
    log(`${path} is corrupt, and is kept as ${aside}.`);
    return parsed.data;
  }

  #asidePath(why: string, stamp = Date.now()): string {
    const path = `${this.#options.path}.${why}-${stamp}`;
    return existsSync(path) ? this.#asidePath(why, stamp + 1) : path;
  }
}

/** The length of the strings and arrays that some patches have spliced to give a value. */
function copiedBy(patches: readonly Patch[], value: unknown): number {
  let total = 0;
  for (const change of patches) {
    if (!('insert' in change)) continue;
    const target = change.path.reduce<unknown>((parent, key) => Reflect.get(new Object(parent), key), value);
    if (typeof target === 'string' || Array.isArray(target)) total += target.length;
  }
  return total;
}

/** Applies journal entries up to the first that is damaged. */
function replay(snapshot: unknown, journal: readonly string[]): { value: unknown; applied: number } {
  const entries = journal.map((text) => parseJson(entry, text));
  const applied = entries.includes(undefined) ? entries.indexOf(undefined) : entries.length;
  try {
    return {
      value: applyPatches(
        snapshot,
        entries.slice(0, applied).flatMap((patches) => patches ?? []),
      ),
      applied,
    };
  } catch {
    return { value: snapshot, applied: -Infinity };
  }
}

function parseJson<Value>(schema: Schema<Value>, text: string): Value | undefined {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
