import { propertyName, quoted } from '../../../../shared/automation/inspector/literal.ts';
import type { LoggedMessage } from '../../../../shared/automation/inspector/protocol.ts';
import { redactText } from '../../../../shared/secrets/redact-text.ts';
import { REDACTED } from '../../../../shared/errors.ts';
import type { Passwords } from '../../../runtime/passwords.ts';

const LIMITS = { values: 120, entries: 24, depth: 5, characters: 200 };
/** How far past the cut a text is searched, so that no secret is cut to a part that goes unrecognised. */
const LOOKAHEAD = 2000;
const SECRET_NAME = /pass(?:word|phrase|code|wd)|secret|token|api.?key/i;
/** What a programmer calls a property or a type of message. */
const NAME = /^[A-Za-z_$][\w$./:-]{0,63}$/;

type Secrets = Pick<Passwords, 'isTyping' | 'longest' | 'is' | 'areIn' | 'tracesAreIn'>;

/** Any value as a short text with no secrets. It calls no getter and no `toString`, and never throws. */
export function describeMessage(message: unknown, passwords: Secrets): Omit<LoggedMessage, 'time'> {
  try {
    const describer = new Describer(passwords);
    const type: unknown = isObject(message) ? Object.getOwnPropertyDescriptor(message, 'type')?.value : undefined;
    const title = describer.isName(type) ? type : isObject(message) ? kindOf(message) : typeof message;
    return { title, text: describer.value(message) };
  } catch {
    return { title: 'unreadable', text: 'Reading this message threw an error.' };
  }
}

class Describer {
  readonly #passwords: Secrets;
  readonly #path: object[] = [];
  #budget = LIMITS.values;

  constructor(passwords: Secrets) {
    this.#passwords = passwords;
  }

  /** A name stays readable while a password is typed, unless it has a whole password in it. */
  isName(text: unknown): text is string {
    return typeof text === 'string' && NAME.test(text) && !this.#passwords.areIn(text) && redactText(text) === text;
  }

  value(value: unknown): string {
    this.#budget--;
    switch (typeof value) {
      case 'string':
        return this.#text(value);
      case 'bigint':
        return BigInt.asIntN(128, value) === value ? this.#number(`${value}`, 'n') : 'BigInt';
      case 'number':
        return this.#number(`${value}`, '');
      case 'symbol':
        return `Symbol(${this.#text(value.description ?? '')})`;
      case 'function':
        return 'Function';
      default:
        return isObject(value) ? this.#object(value) : String(value);
    }
  }

  #text(text: string): string {
    const passwords = this.#passwords;
    const start = text.slice(0, LIMITS.characters + Math.max(LOOKAHEAD, passwords.longest));
    if (text !== '' && (passwords.isTyping || passwords.tracesAreIn(start))) return REDACTED;
    const safe = redactText(start);
    const isCut = safe.length > LIMITS.characters || start.length < text.length;
    return quoted(safe.slice(0, LIMITS.characters)) + (isCut ? `… (${text.length} characters)` : '');
  }

  #number(digits: string, suffix: string): string {
    return this.#passwords.isTyping || this.#passwords.is(digits) ? REDACTED : digits + suffix;
  }

  #object(value: object): string {
    const kind = kindOf(value);
    // Bytes are never shown: they may be a secret in any encoding.
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `${kind}(${value.byteLength} bytes)`;
    if (value instanceof Date) return `Date(${value.toJSON()})`;
    if (value instanceof Error) return `${kind}(${this.value(value.message)})`;
    // Its characters would be listed one by one, and so escape the search.
    if (kind === 'String') return this.#text(String.prototype.valueOf.call(value));
    if (this.#path.includes(value)) return '[circular]';
    if (this.#path.length >= LIMITS.depth) return `${kind}(…)`;

    this.#path.push(value);
    const lines: string[] = [];
    for (const describe of this.#entries(value)) {
      const isFull = lines.length >= LIMITS.entries || this.#budget <= 0;
      lines.push(isFull ? '…' : describe());
      if (isFull) break;
    }
    this.#path.pop();

    const size = Array.isArray(value) ? value.length : value instanceof Map || value instanceof Set ? value.size : 0;
    const label =
      lines.at(-1) === '…' && size > 0 ? `${kind}(${size}) ` : /^(?:Object|Array)$/.test(kind) ? '' : `${kind} `;
    const [open, close] = Array.isArray(value) || value instanceof Set ? ['[', ']'] : ['{', '}'];
    const body = lines.length === 0 ? '' : `\n${lines.join(',\n').replaceAll(/^/gm, '  ')}\n`;
    return label + open + body + close;
  }

  *#entries(value: object): Generator<() => string> {
    if (value instanceof Map) {
      for (const [key, item] of value as Map<unknown, unknown>)
        yield () => `${this.value(key)} => ${this.#named(key, item)}`;
    } else if (value instanceof Set) {
      for (const item of value) yield () => this.value(item);
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) yield () => this.#property(value, String(index));
    } else {
      for (const name of Object.keys(value))
        yield () => `${this.isName(name) ? propertyName(name) : this.#text(name)}: ${this.#property(value, name)}`;
    }
  }

  #property(owner: object, name: string): string {
    const property = Object.getOwnPropertyDescriptor(owner, name);
    return property && !('value' in property) ? '[getter]' : this.#named(name, property?.value);
  }

  #named(name: unknown, value: unknown): string {
    if (name === 'type' && this.isName(value)) return quoted(value);
    const isSecret = typeof name === 'string' && SECRET_NAME.test(name.slice(0, LIMITS.characters));
    return isSecret && value && value !== true ? REDACTED : this.value(value);
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function kindOf(value: object): string {
  const name = (Object.getPrototypeOf(value) as { readonly constructor?: { readonly name?: unknown } } | null)
    ?.constructor?.name;
  return typeof name === 'string' && NAME.test(name) ? name : 'Object';
}
