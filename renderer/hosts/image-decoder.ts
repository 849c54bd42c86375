import type { ImageDecoder } from '../images/image-store.ts';

export type DomBitmap = ImageBitmap | OffscreenCanvas;

/** Decodes with the browser, which does it off the window's thread for all but SVG. */
export const domImageDecoder: ImageDecoder<DomBitmap> = {
  async decode(bytes, isVector, sizeFor) {
    const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], isVector ? { type: 'image/svg+xml' } : {});
    if (isVector) {
      const image = await svgImage(blob);
      const own = { width: image.naturalWidth, height: image.naturalHeight };
      const { width, height } = sizeFor(own);
      const bitmap = new OffscreenCanvas(width, height);
      bitmap.getContext('2d')?.drawImage(image, 0, 0, width, height);
      return { own, bitmap };
    }
    const whole = await createImageBitmap(blob);
    const own = { width: whole.width, height: whole.height };
    const { width, height } = sizeFor(own);
    if (width === own.width && height === own.height) return { own, bitmap: whole };
    const resizing = createImageBitmap(whole, { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' });
    return { own, bitmap: await resizing.finally(() => whole.close()) };
  },
  close(bitmap) {
    if (bitmap instanceof ImageBitmap) bitmap.close();
    else bitmap.width = bitmap.height = 0;
  },
};

/** In an `<img>`, SVG runs no script and loads nothing else. */
async function svgImage(blob: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
