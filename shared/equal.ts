/** Compares plain data, down to `depth` levels of objects and arrays. Anything deeper must be identical. */
export function equal(a: unknown, b: unknown, depth = Infinity): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || !isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => equal(item, b[index], depth - 1))
    );
  }
  for (const key in a) if (!equal(a[key], b[key], depth - 1)) return false;
  for (const key in b) if (b[key] !== undefined && a[key] === undefined) return false;
  return true;
}

function isObject(value: unknown): value is Record<string, unknown> {
  // A Date or a Map has no keys to compare, so any two would seem equal.
  return (
    typeof value === 'object' &&
    value !== null &&
    !(value instanceof Date || value instanceof Map || value instanceof Set)
  );
}
