import { type NativeImage, nativeImage } from 'electron';
import { ServiceError } from '../../shared/errors.ts';

/** Electron answers a damaged image with an empty one, which would then be used as if nothing were wrong. */
export function decodePng(bytes: Uint8Array, scaleFactor = 1): NativeImage {
  const image = nativeImage.createFromBuffer(Buffer.from(bytes), { scaleFactor });
  if (image.isEmpty()) throw new ServiceError('invalid', 'The PNG image is damaged.');
  return image;
}
