import type { ForcedColors } from '../theme/forced-colors.ts';
import type { HexColor } from '../theme/theme.ts';

const FORCED = '(forced-colors: active)';
const NAMES = ['Canvas', 'CanvasText', 'LinkText', 'Highlight', 'HighlightText', 'Mark', 'MarkText'] as const;

/** Follows the colours that the system forces, such as those of a contrast theme on Windows. */
export class ForcedColorWatcher {
  /** Has each colour for as long as they are forced, so that it tells when the user picks others. */
  #swatches: HTMLElement[] = [];
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    matchMedia(FORCED).addEventListener('change', changed);
  }

  read(): ForcedColors | undefined {
    if (!matchMedia(FORCED).matches) {
      for (const swatch of this.#swatches.splice(0)) swatch.remove();
      return undefined;
    }
    if (this.#swatches.length === 0) this.#swatches = NAMES.map((name) => this.#swatch(name));
    const colors = this.#swatches.map((swatch) => {
      // A transition that is under way would give the old colour.
      for (const animation of swatch.getAnimations()) animation.finish();
      return opaque(getComputedStyle(swatch).color);
    });
    return Object.fromEntries(NAMES.map((name, index) => [name, colors[index]])) as ForcedColors;
  }

  /** No event says that one contrast theme has given way to another, but a transition does. */
  #swatch(name: string): HTMLElement {
    const swatch = document.body.appendChild(document.createElement('span'));
    swatch.style.cssText = `color: ${name}; forced-color-adjust: none; transition: color 1ms`;
    swatch.addEventListener('transitionend', this.#changed);
    return swatch;
  }
}

function opaque(rgb: string): HexColor {
  const channels = rgb.match(/[\d.]+/g)?.slice(0, 3) ?? [];
  return `#${channels.map((channel) => Math.round(Number(channel)).toString(16).padStart(2, '0')).join('')}`;
}
