import { ServiceError } from '../../../shared/errors.ts';
import { type PageHost, type PageHostOptions, startPageHost } from '../page-host.ts';
import type { SceneOptions } from '../run-scenes.ts';
import { type StorageArea, webStorage } from './storage.ts';

/** The options of every host that has no Electron behind it. */
export interface BrowserOptions extends SceneOptions {
  /** Keeps this app's storage apart from others' on the same origin. The default is the path of the page's folder. */
  readonly storageName?: string;
}

interface BrowserHostOptions extends BrowserOptions, Omit<PageHostOptions, 'storage' | 'appearance'> {
  readonly checkpointIn: StorageArea;
}

const MEDIA = ['(prefers-color-scheme: dark)', '(prefers-contrast: more)', '(prefers-reduced-motion: reduce)'];

/** Starts a page host with what any browser engine has: web storage, media queries and the site's assets. */
export async function startBrowserHost(options: BrowserHostOptions): Promise<PageHost> {
  const prefix = `casement:${options.storageName ?? new URL('.', location.href).pathname}:`;
  const media = MEDIA.map((query) => matchMedia(query));
  const host = await startPageHost({
    ...options,
    storage: webStorage(prefix, options.checkpointIn, (line) => console.warn(line)),
    appearance() {
      const [isDark, highContrast = false, reducedMotion = false] = media.map(({ matches }) => matches);
      return { scheme: isDark ? 'dark' : 'light', highContrast, reducedMotion };
    },
    services(owners) {
      const { preferences } = owners;
      for (const query of media) query.addEventListener('change', () => preferences.publishAppearance());
      addEventListener('storage', ({ key }) => (key?.startsWith(prefix) ?? true) && preferences.reload());
      // A page in the back-forward cache hears of no changes.
      addEventListener('pageshow', ({ persisted }) => persisted && preferences.reload());
      return { 'page.readAsset': (url, { pending }) => readAsset(url, pending.signal), ...options.services?.(owners) };
    },
  });
  guardLeaving(host);
  return host;
}

/** The browser asks before a program that holds its close is left. Whoever stays finds the program's own question. */
function guardLeaving({ driver, owners }: PageHost): void {
  const whileOpen = (type: string, listener: (event: Event) => void): void =>
    addEventListener(type, (event) => owners.registry.all.length > 0 && listener(event));
  whileOpen('beforeunload', (event) => void driver.mayClose({ hasAgreed: true }, () => event.preventDefault()));
  // A hidden tab may be discarded with no further event.
  for (const type of ['visibilitychange', 'pagehide']) whileOpen(type, () => driver.checkpoint());
}

async function readAsset(url: string, signal: AbortSignal): Promise<Uint8Array> {
  if (!url.startsWith(`${location.origin}/`)) throw new ServiceError('denied', `${url} is not an asset of the app.`);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new ServiceError('not-found', `The server answered ${response.status} for ${url}.`);
  return new Uint8Array(await response.arrayBuffer());
}
