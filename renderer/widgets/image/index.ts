export type { ImageSource } from '../../images/image-source.ts';
export type { ImageState } from '../../images/image-store.ts';
export { image, type ImageProps } from './image.ts';
