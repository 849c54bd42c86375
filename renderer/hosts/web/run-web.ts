import type { App } from '../../../shared/app.ts';
import { AVAILABLE, unavailable } from '../../../shared/capabilities.ts';
import type { AnyChannelHandlers, ChannelHandlers } from '../../../shared/channels.ts';
import { ServiceError } from '../../../shared/errors.ts';
import type { SystemAppearance } from '../../../shared/theme.ts';
import type { AnyPrograms, ScenePrograms } from '../../runtime/choose-program.ts';
import { copyText } from '../dom-clipboard.ts';
import { type PageHost, startPageHost } from '../page-host.ts';
import type { SceneOptions } from '../run-scenes.ts';
import { showFailedStart } from '../failed-start.ts';
import { probeClipboard, webClipboard } from './clipboard.ts';
import { webFileWrites } from './file-writes.ts';
import { webFiles } from './files.ts';
import { Grants } from './grants.ts';
import { webLinks } from './links.ts';
import { canWriteFiles, grantDrops, webPickers } from './pickers.ts';
import { webStorage } from './storage.ts';

export interface WebOptions<Channels = AnyChannelHandlers> extends SceneOptions {
  /** Handlers of the app's channels, which run in the page. A channel without one answers `unavailable`. */
  readonly channels?: Channels;
  /** Keeps this app's storage apart from others' on the same origin. The default is the path of the page's folder. */
  readonly storageName?: string;
}

const MEDIA = ['(prefers-color-scheme: dark)', '(prefers-contrast: more)', '(prefers-reduced-motion: reduce)'];

/** Runs the app's primary scene in this browser tab. In a web build, `runScenes` is this function. */
export function runWeb<A extends App>(
  app: A,
  programs: ScenePrograms<NoInfer<A>>,
  options: WebOptions<Partial<ChannelHandlers<NoInfer<A>>>> = {},
): void {
  start(app, programs, options).catch(showFailedStart);
}

async function start(app: App, programs: AnyPrograms, { channels, renderers, storageName }: WebOptions): Promise<void> {
  const folder = new URL('.', location.href);
  const prefix = `casement:${storageName ?? folder.pathname}:`;
  const media = MEDIA.map((query) => matchMedia(query));
  const appearance = (): SystemAppearance => {
    const [isDark, highContrast = false, reducedMotion = false] = media.map(({ matches }) => matches);
    return { scheme: isDark ? 'dark' : 'light', highContrast, reducedMotion };
  };
  const grants = new Grants();
  const host = await startPageHost({
    app,
    programs,
    renderers,
    channels,
    appearance,
    system: 'web',
    storage: webStorage(prefix, (line) => console.warn(line)),
    menuClipboard: {
      readText: async () => navigator.clipboard.readText(),
      writeText: async (text) => (copyText(text) ? undefined : navigator.clipboard.writeText(text)),
    },
    probes: {
      clipboard: probeClipboard,
      fileWrites: () => (canWriteFiles() ? AVAILABLE : unavailable('This browser cannot write to files.')),
    },
    services(owners) {
      const { preferences } = owners;
      for (const query of media) query.addEventListener('change', () => preferences.publishAppearance());
      addEventListener('storage', ({ key }) => (key?.startsWith(prefix) ?? true) && preferences.reload());
      // A page in the back-forward cache hears of no changes.
      addEventListener('pageshow', ({ persisted }) => persisted && preferences.reload());
      return {
        'page.readAsset': (url, { pending }) => readAsset(url, pending.signal),
        ...webClipboard(),
        ...webLinks(owners),
        ...webPickers(grants),
        ...webFiles(grants),
        ...(canWriteFiles() && webFileWrites(grants)),
      };
    },
    // A script may close only a tab that a script opened. Any other is left empty.
    closed: () => window.close(),
  });
  grantDrops(grants, (drop) => host.driver.input(drop));
  guardLeaving(host);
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
