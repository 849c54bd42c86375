import type { FileGrant } from '../../shared/files.ts';
import { readFile } from '../runtime/read-file.ts';
import { hostTask, type TaskScope } from '../runtime/service-task.ts';
import { MAX_IMAGE_BYTES } from '../../shared/limits.ts';

/** An asset of the app, as `new URL('./logo.png', import.meta.url)`, a granted file, or the bytes of a file. */
export type ImageSource = URL | FileGrant | Uint8Array;

const serials = new WeakMap<Uint8Array, number>();
let lastSerial = 0;

/** The same for all sources that mean the same file. */
export function keyOfImage(source: ImageSource): string {
  if (source instanceof URL) return `asset:${source.href}`;
  if (!(source instanceof Uint8Array)) return `grant:${source.id}`;
  if (!serials.has(source)) serials.set(source, ++lastSerial);
  return `bytes:${serials.get(source)}`;
}

/** All that the host does for an image. */
export async function readImage(scope: TaskScope, source: ImageSource): Promise<Uint8Array> {
  if (source instanceof Uint8Array) return source;
  if (source instanceof URL) return scope.run(hostTask('page.readAsset', source.href));
  return readFile(scope, source, { maxBytes: MAX_IMAGE_BYTES });
}
