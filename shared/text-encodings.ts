import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { ServiceError } from './errors.ts';
import type { FileContent } from './files.ts';

/** A file's bytes as UTF-8, or as the UTF-16 that their byte order mark names. */
export function asText(name: string, { content, version }: FileContent<Uint8Array<ArrayBuffer>>): FileContent<string> {
  const encoding = getBOMEncoding(content) ?? 'utf-8';
  try {
    return { content: new TextDecoder(encoding, { fatal: true }).decode(content), version };
  } catch {
    const cause = 'It may be a binary file, or use an older encoding such as Windows-1252. Save it as UTF-8.';
    throw new ServiceError('invalid', `“${name}” is not ${encoding.toUpperCase()} text. ${cause}`);
  }
}

/**
 * A text in the encoding of a file that starts with these bytes. Without its mark, a spreadsheet would misread every
 * accent in a CSV file that the app had only edited.
 */
export function encodedLike(start: Uint8Array, content: string): string | Uint8Array<ArrayBuffer> {
  const encoding = getBOMEncoding(start);
  if (!encoding) return content;
  const text = content.startsWith('\ufeff') ? content : `\ufeff${content}`;
  if (encoding === 'utf-8') return text;
  // Half of a pair would make the file unreadable, so it is replaced as in UTF-8.
  const whole = text.replaceAll(/\p{Surrogate}/gu, '\ufffd');
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let at = 0; at < whole.length; at++) view.setUint16(at * 2, whole.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
