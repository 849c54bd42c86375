import type { App } from '../../../shared/app.ts';
import { AVAILABLE, unavailable } from '../../../shared/capabilities.ts';
import type { AnyChannelHandlers, ChannelHandlers } from '../../../shared/channels.ts';
import type { AnyPrograms, ScenePrograms } from '../../runtime/choose-program.ts';
import { copyText } from '../dom-clipboard.ts';
import { showFailedStart } from '../failed-start.ts';
import { type BrowserOptions, startBrowserHost } from './browser-host.ts';
import { probeClipboard, webClipboard } from './clipboard.ts';
import { webFileWrites } from './file-writes.ts';
import { webFiles } from './files.ts';
import { Grants } from './grants.ts';
import { webLinks } from './links.ts';
import { canWriteFiles, grantDrops, webPickers } from './pickers.ts';

export interface WebOptions<Channels = AnyChannelHandlers> extends BrowserOptions {
  /** Handlers of the app's channels, which run in the page. A channel without one answers `unavailable`. */
  readonly channels?: Channels;
}

/** Runs the app's primary scene in this browser tab. In a web build, `runScenes` is this function. */
export function runWeb<A extends App>(
  app: A,
  programs: ScenePrograms<NoInfer<A>>,
  options: WebOptions<Partial<ChannelHandlers<NoInfer<A>>>> = {},
): void {
  start(app, programs, options).catch(showFailedStart);
}

async function start(app: App, programs: AnyPrograms, { channels, renderers, storageName }: WebOptions): Promise<void> {
  const grants = new Grants();
  const host = await startBrowserHost({
    app,
    programs,
    renderers,
    channels,
    storageName,
    system: 'web',
    checkpointIn: 'sessionStorage',
    menuClipboard: {
      readText: async () => navigator.clipboard.readText(),
      writeText: async (text) => (copyText(text) ? undefined : navigator.clipboard.writeText(text)),
    },
    probes: {
      clipboard: probeClipboard,
      fileWrites: () => (canWriteFiles() ? AVAILABLE : unavailable('This browser cannot write to files.')),
    },
    services: (owners) => ({
      ...webClipboard(),
      ...webLinks(owners),
      ...webPickers(grants),
      ...webFiles(grants),
      ...(canWriteFiles() && webFileWrites(grants)),
    }),
    // A script may close only a tab that a script opened. Any other is left empty.
    closed: () => window.close(),
  });
  grantDrops(grants, (drop) => host.driver.input(drop));
}
