import { REDACTED } from '../errors.ts';
import { hide, redactText } from '../secrets/redact-text.ts';
import { SECRET_LABEL, SECRET_NAME } from '../secrets/secret-patterns.ts';
import type { NodeSpec, TextEditing } from '../semantics.ts';
import { isPartial } from './snapshot.ts';

/**
 * What a part of a longer text starts with that may be the rest of a secret: a word, and the lines of a key's block. What
 * would mark either as one lies before the part.
 */
const CUT_START = /^\S*(?:\n[A-Za-z\d+/=]{40,}(?!\S))*(?:\n[A-Za-z\d+/=]+(?=\n-----END|$))?/;

/** The properties of a node whose strings name nodes. */
const REFERENCES: ReadonlySet<string> = new Set([
  'key',
  'parent',
  'children',
  'labelledBy',
  'describedBy',
  'id',
  'labels',
  'describes',
  'focusHandle',
]);

/** A number for each secret that has been part of an id or a key. A hash would let a weak password be guessed. */
const numbers = new Map<string, number>();

/** Names of properties that neither are a secret nor mark one. A tree repeats the same few dozen in every node. */
const plainNames = new Set<string>();
const MAX_PLAIN_NAMES = 1000;

/** A copy of a snapshot, or of any plain data, with the secrets in every string replaced. Doing it twice changes nothing. */
export function redacted<Value>(value: Value): Value {
  return copy(value, '') as Value;
}

/** Whether something in a redacted text, id or key was hidden. */
export function hasMask(text: string): boolean {
  return /\[redacted(?:-\d+)?\]/.test(text);
}

/** Whether a node is a control whose whole value is a secret, going by what it is called. */
export function holdsSecret({ name, label, placeholder, id }: Readonly<Record<string, unknown>>): boolean {
  const isSecretLabel = (text: unknown): boolean => typeof text === 'string' && SECRET_LABEL.test(text.trim());
  return [name, label, placeholder].some(isSecretLabel) || (typeof id === 'string' && SECRET_NAME.test(id));
}

/** Nodes that differ only in a secret stay apart, and each reference to one still finds it, from one read to the next. */
function numberedMask(secret: string): string {
  if (!numbers.has(secret)) numbers.set(secret, numbers.size + 1);
  return `[redacted-${numbers.get(secret)}]`;
}

function isPlainName(name: string): boolean {
  if (plainNames.has(name)) return true;
  const isPlain = plainNames.size < MAX_PLAIN_NAMES && !SECRET_NAME.test(name) && redactText(name) === name;
  if (isPlain) plainNames.add(name);
  return isPlain;
}

/** `name` is the property that holds the value, or the array that it is in. */
function copy(value: unknown, name: string): unknown {
  if (typeof value === 'string') {
    if (REFERENCES.has(name)) return hide(value, numberedMask);
    return value !== '' && !isPlainName(name) && SECRET_NAME.test(name) ? REDACTED : redactText(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copy(item, name));

  const result: Record<string, unknown> = { ...value };
  for (const each of Object.keys(result)) {
    const item = copy(result[each], each);
    const safe = isPlainName(each) ? each : hide(each, numberedMask);
    if (safe !== each) delete result[each];
    result[safe] = item;
  }
  if (!hasValue(value)) return result;
  const isEditable = value.editing !== undefined || ['textbox', 'searchbox', 'combobox'].includes(value.role);
  const { isPassword, multiline, selection } = value.editing ?? {};
  if (multiline?.from) result.value = redactText(value.value).replace(CUT_START, '…');
  // A password field publishes only a mask, but a query or a host's own node may have the text.
  if (isPassword ? /[^•\u200c]/.test(value.value) : isEditable && holdsSecret(result)) result.value = REDACTED;
  if (result.value === REDACTED && value.range) result.range = { min: value.range.min, max: value.range.max };
  // The selection in a longer text is not an offset into the value.
  if (selection && result.value !== value.value && !isPartial(value))
    result.editing = redactedEditing(result.editing as TextEditing, value.value, result.value as string);
  return result;
}

function hasValue(data: Partial<NodeSpec>): data is NodeSpec & { readonly value: string } {
  return typeof data.role === 'string' && typeof data.value === 'string' && data.value !== '';
}

/** The selection in the redacted value. The true offsets would lie past its end, and tell the secret's length. */
export function redactedEditing(editing: TextEditing, before: string, after: string): TextEditing {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  const move = (offset: number): number =>
    offset <= start ? offset : after.length - Math.min(end, Math.max(0, before.length - offset));
  const { anchor, head } = editing.selection;
  const multiline = editing.multiline && { multiline: { ...editing.multiline, length: after.length } };
  const selection = { anchor: move(anchor), head: move(head) };
  const composition = editing.composition && { from: move(editing.composition.from), to: move(editing.composition.to) };
  return { ...editing, ...multiline, selection, composition, caret: undefined, scrollX: 0 };
}
