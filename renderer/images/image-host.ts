import { attempt } from '../../shared/errors.ts';
import { cancel, type Effect, task } from '../runtime/effect.ts';
import { readImage } from './image-source.ts';
import type { ImageHost, ImageStore } from './image-store.ts';

/** Reads a store's images as tasks of the window, so that closing cancels them and a test waits for them. */
export function imageHost(store: ImageStore<unknown>, run: (effect: Effect<never>) => void): ImageHost {
  const keyOf = (token: number): string => `casement.image:${token}`;
  return {
    request: (token, source) =>
      run(
        task(keyOf(token), async (scope) => {
          await store.complete(token, await attempt(() => readImage(scope, source)));
        }),
      ),
    cancel: (token) => run(cancel(keyOf(token))),
  };
}
