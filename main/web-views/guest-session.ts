import { rm } from 'node:fs';
import { join } from 'node:path';
import { app, session, type WebContents } from 'electron';
import { BUNDLE } from '../../shared/bundle.ts';
import { stopSpellChecker } from '../windows/session.ts';
import { serveBundled } from './bundled.ts';
import { takeFreePath } from './free-path.ts';
import type { WebView } from './web-view.ts';

/** The view that each guest belongs to. A request from anything else, such as a service worker, is refused. */
export const viewsByGuest = new WeakMap<WebContents, WebView>();

const prepared = new Set<string>();

/** Locks a partition's session down, once. Electron never frees a session, so a scene's views share one. */
export function prepareSession(partition: string): void {
  if (prepared.has(partition)) return;
  prepared.add(partition);
  const own = session.fromPartition(partition);
  const viewOf = (guest: WebContents | null): WebView | undefined => (guest ? viewsByGuest.get(guest) : undefined);

  stopSpellChecker(own);
  own.protocol.handle('casement', (request) => serveBundled(join(app.getAppPath(), BUNDLE.web), request));
  // Electron lets every session read `file:` URLs.
  own.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !/^(https?|wss?|casement|blob|data):/.test(url) }),
  );
  own.setPermissionCheckHandler((guest, permission, origin) => viewOf(guest)?.permits(permission, origin) ?? false);
  own.setPermissionRequestHandler((guest, permission, decide, { requestingUrl }) => {
    const view = viewOf(guest);
    const isGranted = view?.permits(permission, requestingUrl) ?? false;
    if (!isGranted) view?.report({ type: 'blocked', what: 'permission', url: requestingUrl });
    decide(isGranted);
  });
  own.on('will-download', (event, item, guest) => {
    const path = viewOf(guest)?.downloadPath(item.getURL(), item.getFilename());
    if (path === undefined) return event.preventDefault();
    const free = takeFreePath(path);
    item.setSavePath(free);
    item.once('done', (_, state) => state === 'completed' || rm(free, { force: true }, () => {}));
  });
}
