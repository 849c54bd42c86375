/** Compares plain data, down to `depth` levels of objects and arrays. Anything deeper must be identical. */
export function equal(a: unknown, b: unknown, depth = Infinity): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a)) return Array.isArray(b) && equalItems(a, b, depth - 1);
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!equal(a[key], b[key], depth - 1)) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function equalItems(a: readonly unknown[], b: readonly unknown[], depth: number): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++)
    if (!Object.is(a[index], b[index]) && !equal(a[index], b[index], depth)) return false;
  return true;
}

function isRecord(value: object | null): value is Record<string, unknown> {
  // A Date or a Map has no keys to compare, so any two would seem equal.
  return (
    value !== null && !(Array.isArray(value) || value instanceof Date || value instanceof Map || value instanceof Set)
  );
}
