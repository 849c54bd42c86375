import * as z from 'zod/mini';
import { ServiceError } from './errors.ts';
import { sharedEnds } from './shared-ends.ts';

const path = z.array(z.union([z.string(), z.int()]));
const count = /* @__PURE__ */ z.int().check(z.nonnegative());

export const patch = z.union([
  z.object({ path, at: count, remove: count, insert: z.union([z.string(), z.array(z.unknown())]) }),
  z.object({ path, value: z.optional(z.unknown()) }),
]);

/** One change to a JSON value: a splice of a string or an array, or a new value. No value removes the key. */
export type Patch = z.infer<typeof patch>;

type Path = Patch['path'];

/** A shorter string is sent whole. */
const MIN_SPLICED_LENGTH = 256;
/** Comparing slices is far faster than comparing characters one by one. */
const BLOCK = 4096;
/** When more than this many items of an array have changed, and most of it, one splice is smaller than their patches. */
const MANY_ITEMS = 64;
/** Anything deeper is taken to contain itself. */
const MAX_DEPTH = 500;

/** The patches that turn one JSON value into another. Their size follows the change and not the value. */
export function diff(before: unknown, after: unknown, at: Path = []): Patch[] {
  if (before === after) return [];
  if (typeof before === 'string' && typeof after === 'string' && after.length >= MIN_SPLICED_LENGTH) {
    const matches = (i: number, j: number, n: number): boolean => before.slice(i, i + n) === after.slice(j, j + n);
    return [splice(at, before, after, sharedEnds(before.length, after.length, matches, BLOCK))];
  }
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after, at);
  if (isRecord(before) && isRecord(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => diff(own(before, key), own(after, key), [...at, key]));
  }
  assertJson(after, at);
  return [{ path: at, value: after }];
}

/** Whether two JSON values are equal. Below `depth` levels, and for anything that is not JSON, only identity counts. */
export function isSameJson(a: unknown, b: unknown, depth = MAX_DEPTH): boolean {
  if (a === b) return true;
  if (depth === 0) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameJson(item, b[index], depth - 1));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!isSameJson(a[key], own(b, key), depth - 1)) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** A new value with the patches applied. It shares what they leave alone, and throws if one does not fit. */
export function applyPatches(value: unknown, patches: readonly Patch[]): unknown {
  // Each container is copied once, however many patches go through it.
  const copies = new Set<unknown>();
  const apply = (target: unknown, change: Patch, depth: number): unknown => {
    const key = change.path[depth];
    if (key === undefined) return 'insert' in change ? applySplice(target, change) : change.value;
    const fits = typeof key === 'number' ? Array.isArray(target) && key in target : isRecord(target);
    if (!fits || typeof target !== 'object' || target === null) throw misfit(change);
    const copy = copies.has(target) ? target : Array.isArray(target) ? target.slice() : { ...target };
    copies.add(copy);
    const next = apply(own(copy, key), change, depth + 1);
    // Defined and not assigned, so that a key named `__proto__` is data like any other.
    if (next === undefined) Reflect.deleteProperty(copy, key);
    else Object.defineProperty(copy, key, { value: next, enumerable: true, writable: true, configurable: true });
    return copy;
  };
  return patches.reduce((current, change) => apply(current, change, 0), value);
}

function diffArrays(before: unknown[], after: unknown[], at: Path): Patch[] {
  const matches = (i: number, j: number): boolean => isSameJson(before[i], after[j]);
  if (before.length === after.length && !after.includes(undefined)) {
    const changed = [...after.keys()].filter((index) => !matches(index, index));
    if (changed.length <= Math.max(MANY_ITEMS, after.length / 2))
      return changed.flatMap((index) => diff(before[index], after[index], [...at, index]));
  }
  const change = splice(at, before, after, sharedEnds(before.length, after.length, matches, 1));
  assertJson(change.insert, at);
  return [change];
}

type Splice = Extract<Patch, { at: number }>;

function splice(
  at: Path,
  before: Splice['insert'],
  after: Splice['insert'],
  { head, tail }: { head: number; tail: number },
): Splice {
  return { path: at, at: head, remove: before.length - head - tail, insert: after.slice(head, after.length - tail) };
}

function applySplice(target: unknown, change: Splice): unknown {
  const { at, remove, insert } = change;
  if (typeof target === 'string' && typeof insert === 'string')
    return target.slice(0, at) + insert + target.slice(at + remove);
  if (Array.isArray(target) && Array.isArray(insert))
    return target.slice(0, at).concat(insert, target.slice(at + remove));
  throw misfit(change);
}

function misfit(change: Patch): ServiceError {
  return new ServiceError('invalid', `A change to "${change.path.join('.')}" does not fit the value.`);
}

/** JSON would silently turn a Date, a Map or NaN into something else, which would be found only at the next launch. */
function assertJson(value: unknown, at: Path): void {
  const isScalar = value === undefined || value === null || typeof value === 'string' || typeof value === 'boolean';
  if (isScalar || Number.isFinite(value)) return;
  if (at.length > MAX_DEPTH)
    throw new ServiceError(
      'invalid',
      `The value at "${at.slice(0, 4).join('.')}…" cannot be stored: it contains itself.`,
    );
  const isContainer = isRecord(value) || (Array.isArray(value) && !value.includes(undefined));
  if (!isContainer)
    throw new ServiceError('invalid', `The value at "${at.join('.')}" cannot be stored: it is not JSON.`);
  for (const [key, item] of Object.entries(value)) assertJson(item, [...at, key]);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value) as object)
  );
}

function own(container: object, key: string | number): unknown {
  return Object.hasOwn(container, key) ? Reflect.get(container, key) : undefined;
}
