import { ShareMenu } from 'electron';
import { AVAILABLE, type Availability, unavailable } from '../../../shared/capabilities.ts';
import { Cancelled } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { ServiceContext } from '../context.ts';
import { allowedUrl } from '../../../shared/link-rules.ts';
import { PLATFORM, requireAvailable } from './platform.ts';

export function probeSharing(): Availability {
  return PLATFORM === 'mac' ? AVAILABLE : unavailable('Electron has a share menu only on macOS.');
}

/** The share menu of macOS. */
export function sharingService({ app, grants, browserWindowOf }: ServiceContext): ServiceHandlers {
  return {
    'sharing.share': ({ text, urls = [], files = [] }, caller) => {
      requireAvailable(probeSharing());
      const window = browserWindowOf(caller.window);
      if (!window) throw new Cancelled();
      const menu = new ShareMenu({
        texts: text ? [text] : [],
        urls: urls.map((url) => allowedUrl(url, app.desktop?.linkSchemes)),
        filePaths: files.map((file) => grants.pathOf(file)),
      });
      caller.pending.signal.addEventListener('abort', () => window.isDestroyed() || menu.closePopup(window));
      return new Promise((resolve) => menu.popup({ window, callback: resolve }));
    },
  };
}
