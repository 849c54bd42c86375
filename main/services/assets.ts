import { readFile, stat } from 'node:fs/promises';
import { ServiceError } from '../../shared/errors.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import { MAX_IMAGE_BYTES } from '../../shared/limits.ts';
import { pathOfPage } from '../windows/session.ts';

/** Reads the files that were built into the app's pages, which any page can load anyway. */
export const assetService: ServiceHandlers = {
  async 'page.readAsset'(url, { pending: { signal } }) {
    const path = URL.canParse(url) ? pathOfPage(new URL(url)) : undefined;
    if (path === undefined) throw new ServiceError('denied', `${url} is not an asset of the app.`);
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) throw new ServiceError('not-found', `The app has no asset ${url}.`);
    if (stats.size > MAX_IMAGE_BYTES) throw new ServiceError('too-large', `The asset ${url} is too large.`);
    // A Buffer can share its memory with others, all of which a port would copy to the page.
    return new Uint8Array(await readFile(path, { signal }));
  },
};
