import { ServiceError } from '../errors.ts';
import type { ServiceHandlers } from './host-service-bridge.ts';

/** The encodings that a file names with a byte order mark. */
const MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

type Marked = keyof typeof MARKS;

/**
 * A host's file handlers, with text written back as it was read. Without its mark, a spreadsheet would misread every
 * accent in a CSV file that the app had only edited.
 */
export function keepingEncodings(handlers: ServiceHandlers): ServiceHandlers {
  const { 'files.read': read, 'files.readText': readText, 'fileWrites.write': write } = handlers;
  if (!read || !readText || !write) return handlers;
  const byGrant = new Map<string, Marked | undefined>();
  return {
    ...handlers,
    async 'files.readText'(file, caller) {
      const text = await readText(file, caller);
      const { bytes, version } = await read({ file, offset: 0, length: 3 }, caller);
      if (version !== text.version)
        throw new ServiceError('changed', `“${file.name}” changed while it was being read.`);
      const names = Object.keys(MARKS) as Marked[];
      byGrant.set(
        file.id,
        names.find((name) => MARKS[name].every((byte, at) => bytes[at] === byte)),
      );
      return text;
    },
    'fileWrites.write'(input, caller) {
      const { file, content } = input;
      const encoding = byGrant.get(file.id);
      return write(
        encoding && typeof content === 'string' ? { ...input, content: marked(content, encoding) } : input,
        caller,
      );
    },
  };
}

function marked(content: string, encoding: Marked): string | Uint8Array {
  const text = content.startsWith('\ufeff') ? content : `\ufeff${content}`;
  if (encoding === 'utf-8') return text;
  // Half of a pair would make the file unreadable, so it is replaced as in UTF-8.
  const whole = text.replaceAll(/\p{Surrogate}/gu, '\ufffd');
  const view = new DataView(new ArrayBuffer(whole.length * 2));
  for (let at = 0; at < whole.length; at++) view.setUint16(at * 2, whole.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
