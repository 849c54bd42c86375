import type { WebContents } from 'electron';
import type { Preferences } from '../../shared/host/preferences.ts';

const pages = new Set<WebContents>();
let factor = 1;

/** Keeps every page at the user's zoom. Call it before any window exists. */
export function followZoom(preferences: Preferences): void {
  preferences.watchZoom((next) => {
    factor = next;
    // Chromium shares a zoom only among the pages of one host, and a scene with origins has a host of its own.
    for (const page of pages) if (!page.isDestroyed()) page.setZoomFactor(factor);
  });
}

/**
 * Has a page follow the zoom for as long as it lives. Do not also give it the `zoomFactor` preference: whenever a page loads
 * at 100%, Electron would go back to that, for all the pages of its host.
 */
export function keepZoomed(page: WebContents): void {
  pages.add(page);
  // Chromium remembers each host's last zoom by itself, which is out of date for a host that had no page at a change.
  page.on('did-navigate', () => page.setZoomFactor(factor));
  page.once('destroyed', () => pages.delete(page));
}
