import { ServiceError } from '../../../shared/errors.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { PlatformWindow } from '../../../shared/host/platform.ts';
import type { WindowOwners } from '../../../shared/host/window-host.ts';
import { allowedUrl } from '../../../shared/link-rules.ts';

/**
 * Keeps routes in the address's fragment, which needs nothing of the server: `myapp://notes/3` is `#/notes/3`.
 * Opening one of the app's own links adds to the history, and any other link opens in a new tab.
 */
export function webLinks({ app, events }: WindowOwners<PlatformWindow>): ServiceHandlers {
  const [scheme] = app.schemes;
  const announce = (): void => {
    if (scheme !== undefined)
      events.publish({ type: 'route', url: `${scheme}://${location.hash.replace(/^#\/?/, '')}` });
  };
  addEventListener('hashchange', announce);
  if (location.hash !== '') announce();

  return {
    'links.open'(text) {
      const url = allowedUrl(text, app.desktop?.linkSchemes);
      const own = app.schemes.find((each) => url.startsWith(`${each.toLowerCase()}:`));
      if (own !== undefined) {
        const address = new URL(`#/${url.slice(own.length + 1).replace(/^\/\//, '')}`, location.href);
        if (address.hash !== location.hash) history.pushState(null, '', address);
        return announce();
      }
      // With `noopener` there is no telling afterwards whether the tab was blocked.
      if (!navigator.userActivation.isActive)
        throw new ServiceError('denied', 'A browser opens a link only just after the user has done something.');
      window.open(url, '_blank', 'noopener,noreferrer');
    },
  };
}
