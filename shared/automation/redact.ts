export const REDACTED = '[redacted]';

/** Each pattern's match is the secret alone. */
const SECRETS: readonly RegExp[] = [/(?<![\w-])sk-[\w-]{16,}/g];

/** A text with each secret in it replaced. */
export function redactText(text: string): string {
  return SECRETS.reduce((result, secret) => result.replaceAll(secret, REDACTED), text);
}

/** A copy of a snapshot, or of any plain data, with the secrets in every string replaced. Doing it twice changes nothing. */
export function redacted<Value>(value: Value): Value {
  if (typeof value === 'string') return redactText(value) as Value;
  if (Array.isArray(value)) return value.map(redacted) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, redacted(item)])) as Value;
}
