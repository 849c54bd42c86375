import { screen } from 'electron';
import type { Rect } from '../../shared/geometry.ts';
import type { PlatformEvent, WindowSpec } from '../../shared/host/platform.ts';
import { ElectronWindow } from './electron-window.ts';
import { PageWindow } from './page-window.ts';
import { cascaded, centredIn, reachable } from './placement.ts';
import { PAGE_URL, pageUrlOf } from './session.ts';
import { Spare } from './spare.ts';

/** Larger than any screen. Electron takes a maximum only for both sides at once. */
const NO_LIMIT = 32_000;

/** Makes native windows, from the spare where it can, and puts them where the user can reach them. */
export class WindowFactory {
  readonly #spare: Spare | undefined;
  readonly #others: () => readonly ElectronWindow[];

  /** `others` gives the windows that are open. */
  constructor(keepsSpare: boolean, others: () => readonly ElectronWindow[]) {
    this.#spare = keepsSpare ? new Spare() : undefined;
    this.#others = others;
  }

  create(spec: WindowSpec<ElectronWindow>, report: (event: PlatformEvent) => void): ElectronWindow {
    const { scene, title, size, placement, parent, isRestored } = spec;
    const url = pageUrlOf(scene);
    const hasWebViews = scene.services?.includes('webViews') === true;
    // Only the constructor takes these, and a page's origins are fixed when it loads.
    const isSpecial = scene.frameless === true || parent !== undefined || hasWebViews || url !== PAGE_URL;
    const page =
      (isSpecial ? undefined : this.#spare?.take()) ??
      new PageWindow(
        {
          ...size,
          useContentSize: true,
          frame: !scene.frameless,
          parent: parent?.browserWindow,
          modal: parent && scene.modal,
        },
        false,
        url,
        hasWebViews,
      );
    const { window } = page;
    window.setTitle(title);
    // Such a scene can already have the user pick a file and read it.
    if (scene.services?.includes('dialogs') && scene.services.includes('files')) page.allowFileChoosers();

    // A size is that of the content, and bounds include whatever frame the platform counts.
    const [outer, inner] = [window.getBounds(), window.getContentBounds()];
    const [extraWidth, extraHeight] = [outer.width - inner.width, outer.height - inner.height];
    const { minWidth, minHeight, maxWidth, maxHeight } = scene;
    if (minWidth ?? minHeight) window.setMinimumSize((minWidth ?? 0) + extraWidth, (minHeight ?? 0) + extraHeight);
    if (maxWidth ?? maxHeight)
      window.setMaximumSize((maxWidth ?? NO_LIMIT) + extraWidth, (maxHeight ?? NO_LIMIT) + extraHeight);

    const wanted = placement?.bounds ?? centredIn(homeArea(parent), size.width + extraWidth, size.height + extraHeight);
    const taken = isRestored || scene.modal ? [] : this.#others().map((other) => other.placement().bounds);
    const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
    const bounds = cascaded(reachable(wanted, workAreas), taken, workAreas);
    window.setBounds(bounds);
    // On Windows, a move to a screen of another scale converts the size with the old one.
    if (process.platform === 'win32') window.setBounds(bounds);

    const start = { maximized: false, fullScreen: false, ...placement, bounds };
    return new ElectronWindow(page, {
      placement: start,
      isPlaced: placement !== undefined,
      parent,
      report,
      onRevealed: () => this.#spare?.replenish(size),
    });
  }

  stop(): void {
    this.#spare?.stop();
  }
}

/** What a new window is centred in. It may be larger than its parent. */
function homeArea(parent: ElectronWindow | undefined): Rect {
  if (!parent) return screen.getPrimaryDisplay().workArea;
  const { x, y, width, height } = parent.browserWindow.getBounds();
  return { x: x - NO_LIMIT, y: y - NO_LIMIT, width: width + 2 * NO_LIMIT, height: height + 2 * NO_LIMIT };
}
