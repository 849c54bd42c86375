import { imageDimensionsFromData } from 'image-dimensions';
import type { Size } from '../../shared/geometry.ts';
import { MAX_IMAGE_BYTES } from '../../shared/limits.ts';

/** Decoding takes four bytes for each of these, however small the file is. */
const MAX_PIXELS = 64_000_000;
const MAX_SIDE = 32_767;
/** The browser parses and draws SVG on the window's own thread. */
const MAX_SVG_BYTES = 4 * 1024 * 1024;
const FORMATS: ReadonlySet<string> = new Set(['png', 'jpeg', 'webp', 'gif']);

/** Pictures within an SVG file, in Base64 that may be broken into lines. */
const EMBEDDED = /;base64,([^"')]*)/g;
const MAX_SVG_NESTING = 4;

/** What kind of image a file holds, from its header. It throws for one that must not be decoded. */
export function inspectImage(bytes: Uint8Array): 'raster' | 'vector' {
  const size = rasterSize(bytes);
  if (!size && !isSvg(bytes)) throw new Error('It is not a PNG, JPEG, WebP, GIF or SVG file.');
  const limit = size ? MAX_IMAGE_BYTES : MAX_SVG_BYTES;
  if (bytes.length > limit) throw new Error(`The file is larger than ${limit / 1024 / 1024} MiB.`);
  if (!size) {
    if (embeddedPixels(bytes, 1) <= MAX_PIXELS) return 'vector';
    throw new Error(`The pictures within it have more than ${MAX_PIXELS / 1e6} million pixels.`);
  }
  const { width, height } = size;
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE)
    throw new Error(
      `It has ${width} × ${height} pixels. The limit is ${MAX_PIXELS / 1e6} million, and ${MAX_SIDE} on a side.`,
    );
  return 'raster';
}

function isSvg(bytes: Uint8Array): boolean {
  return /<svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 65_536)));
}

function rasterSize(bytes: Uint8Array): Size | undefined {
  const raster = imageDimensionsFromData(bytes);
  if (!raster || !FORMATS.has(raster.type)) return undefined;
  if (raster.type !== 'gif') return raster;
  const frame = firstGifFrame(bytes);
  return { width: Math.max(raster.width, frame.width), height: Math.max(raster.height, frame.height) };
}

/** How far a GIF's first frame reaches. Decoders make room for it, whatever size the header gives. */
function firstGifFrame(bytes: Uint8Array): Size {
  const byte = (at: number): number => bytes[at] ?? 0;
  const word = (at: number): number => byte(at) + 256 * byte(at + 1);
  // The frame follows the header, any colour table, and extensions, which are chains of blocks with a length each.
  let at = 13 + (byte(10) & 0x80 ? 3 * 2 ** ((byte(10) & 7) + 1) : 0);
  while (byte(at) === 0x21) {
    for (at += 2; byte(at) > 0;) at += byte(at) + 1;
    at++;
  }
  if (byte(at) !== 0x2c) return { width: 0, height: 0 };
  return { width: word(at + 1) + word(at + 5), height: word(at + 3) + word(at + 7) };
}

/** A browser decodes each picture in an SVG file whole, however small it is drawn. */
function embeddedPixels(svg: Uint8Array, depth: number): number {
  if (depth > MAX_SVG_NESTING) throw new Error(`It has SVG files nested more than ${MAX_SVG_NESTING} deep.`);
  let total = 0;
  for (const [, text = ''] of new TextDecoder().decode(svg).matchAll(EMBEDDED)) {
    const digits = text.replaceAll(/&#\w+;|%0[ad]|%20|[^A-Za-z\d+/]/gi, '');
    const bytes = Uint8Array.from(atob(digits.slice(0, digits.length - (digits.length % 4))), (each) =>
      each.charCodeAt(0),
    );
    const size = rasterSize(bytes);
    total += size ? size.width * size.height : isSvg(bytes) ? embeddedPixels(bytes, depth + 1) : 0;
  }
  return total;
}
