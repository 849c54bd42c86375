import type { Announcement } from '../semantics/live-regions.ts';

/** Long enough for a busy screen reader to fetch the text. Left for good, it would be read as part of the window. */
const KEEP_MS = 3000;

/**
 * Speaks for every live region. Chromium would repeat a region's own element whenever that moves or stops being inert.
 * The text is in a closed shadow root, which screen readers see and locators do not.
 */
export class Announcer {
  readonly #regions: Record<Announcement['urgency'], HTMLElement>;
  #count = 0;

  constructor(parent: HTMLElement) {
    const host = Object.assign(document.createElement('div'), { className: 'announcer' });
    const region = (ariaLive: string): HTMLElement => Object.assign(document.createElement('div'), { ariaLive });
    this.#regions = { polite: region('polite'), assertive: region('assertive') };
    host.attachShadow({ mode: 'closed' }).append(...Object.values(this.#regions));
    parent.append(host);
  }

  say({ text, urgency }: Announcement): void {
    // Orca drops text that equals the last that it saw: the region's own, or the same message once more.
    const padding = '\u00A0'.repeat(1 + (this.#count++ % 2));
    const line = Object.assign(document.createElement('div'), { textContent: text + padding });
    this.#regions[urgency].append(line);
    setTimeout(() => line.remove(), KEEP_MS);
  }
}
