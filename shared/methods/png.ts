import * as z from 'zod/mini';
import type { Schema } from '../validate.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** Main decodes an image in one go, at four bytes a pixel, and a small file can declare a huge one. */
const MAX_PIXELS = 8192 * 8192;

function pixelsOf(bytes: Uint8Array): number {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return bytes.length < 24 ? 0 : header.getUint32(16) * header.getUint32(20);
}

/** The bytes of a PNG file. */
export const png: Schema<Uint8Array> = z.instanceof(Uint8Array).check(
  z.refine((bytes) => SIGNATURE.every((byte, at) => bytes[at] === byte), { error: 'Not a PNG image', abort: true }),
  z.refine((bytes) => pixelsOf(bytes) <= MAX_PIXELS, 'The image has more pixels than 8192 × 8192'),
);
