import * as z from 'zod/mini';
import { messageOf, ServiceError } from '../../shared/errors.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Checkpoint } from '../../shared/saved-window.ts';
import { type Schema, validate } from '../../shared/validate.ts';
import type { Environment } from './environment.ts';
import type { Step } from './program.ts';

/** What `keep` can read of the state that lives in the view and not in the model. */
export interface KeptView {
  /** The offset of the scrolling view with this id, if it is there. */
  scrollOffset(this: void, id: string): Point | undefined;
}

/** What of a program survives a crash or a restart. */
export interface Persist<Model, Msg, Kept = unknown> {
  /** Counted from 1. Raise it, and add a migration, whenever the schema stops accepting what it used to. */
  readonly version: number;
  /** Of JSON values. Only what passes it is stored, so it must accept its own output. */
  readonly schema: Schema<Kept>;
  /** For each earlier version, a function from its value to the next version's. */
  readonly migrations?: Readonly<Record<number, (old: never) => unknown>>;
  keep(this: void, model: Model, view: KeptView): NoInfer<Kept>;
  /** Runs in place of `init`. The window's payload is not stored, so keep what you need of it. */
  restore(this: void, kept: NoInfer<Kept>, env: Environment): Step<NoInfer<Model>, NoInfer<Msg>>;
}

/** Declares a program's `persist`, and infers the type of what it keeps from the schema. */
export function definePersist<Model, Msg, Kept>(persist: Persist<Model, Msg, Kept>): Persist<Model, Msg> {
  return persist;
}

/** Brings a checkpoint up to the program's version and checks it, or says why the program cannot use it. */
export function readCheckpoint(
  persist: Persist<unknown, unknown> | undefined,
  { version, value }: Checkpoint,
): { readonly kept: unknown } | { readonly isNewer: boolean; readonly cause: string } {
  if (!persist) return { isNewer: false, cause: 'the program has no `persist`.' };
  if (version > persist.version)
    return { isNewer: true, cause: `its version, ${version}, is newer than the program's.` };
  try {
    let migrated = value;
    for (let from = version; from < persist.version; from++) {
      const migrate = persist.migrations?.[from];
      if (!migrate) throw new ServiceError('invalid', `the program has no migration from version ${from}.`);
      migrated = migrate(migrated as never);
    }
    const parsed = z.safeParse(persist.schema, migrated);
    if (parsed.success) return { kept: parsed.data };
    return { kept: validate(persist.schema, withUndefined(migrated, parsed.error.issues), 'invalid', 'it') };
  } catch (error) {
    return { isNewer: false, cause: messageOf(error).slice(0, 1000) };
  }
}

/** JSON leaves out a property that is undefined, and a schema such as `z.unknown()` wants it there. */
function withUndefined(stored: unknown, issues: readonly z.core.$ZodIssue[]): unknown {
  const value: unknown = structuredClone(stored);
  const fill = (issue: z.core.$ZodIssue, above: readonly PropertyKey[]): void => {
    const path = [...above, ...issue.path];
    if (issue.code === 'invalid_union') for (const inner of issue.errors.flat()) fill(inner, path);
    const parent = path.slice(0, -1).reduce<unknown>((each, key) => Reflect.get(new Object(each), key), value);
    const key = path.at(-1);
    if (typeof key === 'string' && parent instanceof Object && !(key in parent)) Reflect.set(parent, key, undefined);
  };
  for (const issue of issues) fill(issue, []);
  return value;
}
