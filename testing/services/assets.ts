import { readFile } from 'node:fs/promises';
import { ServiceError } from '../../shared/errors.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';

/** Without a build, an asset's URL is that of the file beside the source. */
export const assetService: ServiceHandlers = {
  'page.readAsset': (url, { pending: { signal } }) => {
    if (!url.startsWith('file:')) throw new ServiceError('denied', `${url} is not an asset of the app.`);
    return readFile(new URL(url), { signal });
  },
};
