import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';
import type { ImageDecoder } from '../renderer/images/image-store.ts';

export const skiaImageDecoder: ImageDecoder<Canvas> = {
  async decode(bytes, isVector, sizeFor) {
    const image = await loadImage(bytes);
    const own = { width: image.width, height: image.height };
    const { width, height } = sizeFor(own);
    // This makes the library draw a vector again at the size, where it would otherwise stretch its pixels.
    if (isVector) Object.assign(image, { width, height });
    const bitmap = createCanvas(width, height);
    const context = bitmap.getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, width, height);
    return { own, bitmap };
  },
  close() {},
};
