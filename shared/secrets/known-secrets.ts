import { REDACTED } from '../errors.ts';

/** An exception may quote only a part of a value, as `JSON.parse` does with this many characters. */
const PART = 10;
/** A shorter secret turns up within other words by chance, and masking those would give it away. */
export const MIN_EMBEDDED_LENGTH = 4;
const MAX_PARTS = 100_000;
const MAX_LINE_LENGTH = 65_536;

/** The passwords and secrets that have passed through a host, which any later exception may quote. */
export class KnownSecrets {
  /** Every run of PART characters, or the whole of a shorter secret. The least recently used comes first. */
  readonly #parts = new Set<string>();

  add(secret: string): void {
    // A password that is sent at each keystroke would otherwise leave its first letter masked for good.
    for (let length = 1; length < Math.min(secret.length, MIN_EMBEDDED_LENGTH); length++)
      this.#parts.delete(secret.slice(0, length));
    for (const form of formsOf(secret)) {
      for (let at = 0; at <= Math.max(0, form.length - PART); at++) {
        const part = form.slice(at, at + PART);
        this.#parts.delete(part);
        this.#parts.add(part);
      }
    }
    for (const oldest of this.#parts) {
      if (this.#parts.size <= MAX_PARTS) break;
      this.#parts.delete(oldest);
    }
  }

  /** A line as it may be logged. A very long one is cut. */
  conceal(line: string): string {
    const end = Math.min(line.length, MAX_LINE_LENGTH);
    let result = '';
    let maskedTo = -1;
    for (let at = 0; at < end; at++) {
      const length = this.#lengthAt(line, at);
      if (length > 0 && at > maskedTo) result += REDACTED;
      if (length > 0) maskedTo = Math.max(maskedTo, at + length);
      if (at >= maskedTo) result += line.charAt(at);
    }
    return end < line.length ? `${result}…` : result;
  }

  /** The length of the longest part that starts here, or 0. */
  #lengthAt(line: string, at: number): number {
    if (this.#parts.size === 0) return 0;
    for (let length = Math.min(PART, line.length - at); length > 0; length--)
      if (this.#parts.has(line.slice(at, at + length)) && isMeant(line, at, length)) return length;
    return 0;
  }
}

/** Whether a text has a secret in it, other than by chance. */
export function isQuoted(secret: string, text: string): boolean {
  for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1))
    if (isMeant(text, at, secret.length)) return true;
  return false;
}

/** A short secret must stand as a word. Only letters that have a case count, since Chinese and Thai put no space around one. */
function isMeant(text: string, at: number, length: number): boolean {
  return length >= MIN_EMBEDDED_LENGTH || !/[\p{LC}\p{N}]/u.test(text.charAt(at - 1) + text.charAt(at + length));
}

/** As it is, and as JSON, SQL, a URL and a form write it. */
export function formsOf(secret: string): Set<string> {
  const inUrl = encodeURIComponent(secret.replaceAll(/\p{Surrogate}/gu, '\ufffd'));
  return new Set([
    secret,
    JSON.stringify(secret).slice(1, -1),
    secret.replaceAll("'", "''"),
    inUrl,
    inUrl.replaceAll('%20', '+').replaceAll(/[!'()~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
  ]);
}
