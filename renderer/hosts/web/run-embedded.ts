import type { App } from '../../../shared/app.ts';
import { systemClock } from '../../../shared/clock.ts';
import { EmbedderLink, type EmbedderTransport } from '../../embedded/embedder-link.ts';
import { embedderChannels, embedderClipboard } from '../../embedded/embedder-services.ts';
import { messageOf } from '../../../shared/errors.ts';
import { EmbedderSession } from '../../embedded/session.ts';
import type { AnyPrograms, ScenePrograms } from '../../runtime/choose-program.ts';
import { nextTurn } from '../../runtime/next-turn.ts';
import { showFailedStart } from '../failed-start.ts';
import type { PageHost } from '../page-host.ts';
import { MOUNTS } from '../platform-views/contents.ts';
import { inBrowser } from './browser-errors.ts';
import { type BrowserOptions, startBrowserHost } from './browser-host.ts';
import { parentTransport } from './parent-transport.ts';

/** Who embeds the app. There is no default, because an embedder reads and works all of it. */
export type EmbeddedOptions = BrowserOptions &
  (
    | {
        /** The exact origins of the pages that may hold the app in a frame. */
        readonly parentOrigins: readonly string[];
        readonly transport?: undefined;
      }
    | {
        /** The bridge of a native web view. */
        readonly transport: EmbedderTransport;
        readonly parentOrigins?: undefined;
      }
  );

/** Runs the app's primary scene inside another program, once that has sent `start`. Call it from `embedded.ts`. */
export function runEmbedded<A extends App>(
  app: A,
  programs: ScenePrograms<NoInfer<A>>,
  options: EmbeddedOptions,
): void {
  start(app, programs, options).catch(showFailedStart);
}

async function start(app: App, programs: AnyPrograms, options: EmbeddedOptions): Promise<void> {
  const { transport, parentOrigins = [], renderers, storageName } = options;
  let conceal = (line: string): string => line;
  const log = (line: string): void => console.warn(conceal(line));
  const link = new EmbedderLink(transport ?? parentTransport(parentOrigins), log);
  await link.open();
  // What is pasted into a password field is a password.
  const clipboard = embedderClipboard(link, () =>
    document.activeElement?.matches('input[type=password]')
      ? inBrowser('The browser kept the clipboard from the page.', () => navigator.clipboard.readText())
      : undefined,
  );
  const host = await startBrowserHost({
    app,
    programs,
    renderers,
    storageName,
    system: 'embedded',
    // A native web view loses its session whenever the system ends its process.
    checkpointIn: transport ? 'localStorage' : 'sessionStorage',
    channels: embedderChannels(app, link),
    menuClipboard: clipboard,
    services: () => clipboard.services,
    closed: () => link.dispose(),
  }).catch((error: unknown) => {
    link.dispose(messageOf(error));
    throw error;
  });
  conceal = (line) => host.driver.passwords.conceal(line);
  const session = new EmbedderSession({
    driver: host.driver,
    clock: systemClock,
    log,
    send: (message) => link.send(message),
    isOwnKind: (kind) => MOUNTS.has(kind),
    setSuspended: (isSuspended) => host.window.setSuspended(isSuspended),
    dispose: () => void dispose(host, link),
  });
  link.serve((command) => {
    host.surface.shadow.adoptPending();
    session.handle(command);
  });
}

async function dispose(host: PageHost, link: EmbedderLink): Promise<void> {
  host.driver.checkpoint();
  link.close();
  // The checkpoint is on its way to the window's host.
  await nextTurn();
  host.dispose();
}
