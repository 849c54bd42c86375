import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_IMAGE_BYTES } from '../../shared/limits.ts';

/** Decoding takes four bytes for each of these, however small the file is. */
const MAX_PIXELS = 64_000_000;
const MAX_SIDE = 32_767;
/** The browser parses and draws SVG on the window's own thread. */
const MAX_SVG_BYTES = 4 * 1024 * 1024;
const FORMATS: ReadonlySet<string> = new Set(['png', 'jpeg', 'webp', 'gif']);

/** What kind of image a file holds, from its header. It throws for one that must not be decoded. */
export function inspectImage(bytes: Uint8Array): 'raster' | 'vector' {
  const raster = imageDimensionsFromData(bytes);
  const isRaster = raster !== undefined && FORMATS.has(raster.type);
  if (!isRaster && !/<svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 65_536))))
    throw new Error('It is not a PNG, JPEG, WebP, GIF or SVG file.');
  const limit = isRaster ? MAX_IMAGE_BYTES : MAX_SVG_BYTES;
  if (bytes.length > limit) throw new Error(`The file is larger than ${limit / 1024 / 1024} MiB.`);
  if (!isRaster) return 'vector';
  const { width, height } = raster;
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE)
    throw new Error(
      `It has ${width} × ${height} pixels. The limit is ${MAX_PIXELS / 1e6} million, and ${MAX_SIDE} on a side.`,
    );
  return 'raster';
}
