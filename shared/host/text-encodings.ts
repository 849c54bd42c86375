/** How many bytes at the start of a file say its encoding. */
export const MARK_LENGTH = 3;

/** The encodings that a file names with a byte order mark. */
const MARKS = Object.entries({ 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] });

/**
 * A text in the encoding of a file that starts with these bytes. Without its mark, a spreadsheet would misread every
 * accent in a CSV file that the app had only edited.
 */
export function encodedLike(start: Uint8Array, content: string): string | Uint8Array<ArrayBuffer> {
  const [encoding] = MARKS.find(([, mark]) => mark.every((byte, at) => start[at] === byte)) ?? [];
  if (encoding === undefined) return content;
  const text = content.startsWith('\ufeff') ? content : `\ufeff${content}`;
  if (encoding === 'utf-8') return text;
  // Half of a pair would make the file unreadable, so it is replaced as in UTF-8.
  const whole = text.replaceAll(/\p{Surrogate}/gu, '\ufffd');
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let at = 0; at < whole.length; at++) view.setUint16(at * 2, whole.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
