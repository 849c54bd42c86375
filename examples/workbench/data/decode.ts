import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { ServiceError } from 'casement';

const FIX = 'Open it in a spreadsheet app and save it as “CSV UTF-8”.';

/** A file's text, which never contains NUL. It is UTF-8 unless a byte order mark says otherwise. */
export function decode(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const causes = 'It may use an older encoding such as Windows-1252, or be a workbook or another binary file.';
    throw new ServiceError('invalid', `This file is not ${encoding.toUpperCase()} text. ${causes} ${FIX}`);
  }
  if (text.includes('\0')) {
    const causes = 'It may be UTF-16 without a byte order mark, or a binary file.';
    throw new ServiceError('invalid', `This file contains NUL characters, which text does not. ${causes} ${FIX}`);
  }
  return text;
}
