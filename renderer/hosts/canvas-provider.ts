import type { RendererProvider } from '../paint/renderer.ts';
import { TABULAR_ZERO } from '../text/tabular-figures.ts';
import { TextSystem } from '../text/text-system.ts';
import { CanvasMeasurer } from './canvas-measurer.ts';
import { CanvasPresenter } from './canvas-presenter.ts';
import type { DomSurface } from './dom-surface.ts';

const INTER = '"Inter Variable"';

/** Draws with Canvas 2D, which Chromium runs on the GPU where there is one. */
export const canvas2dProvider: RendererProvider<DomSurface> = {
  descriptor: { id: 'canvas-2d', name: 'Canvas 2D' },
  async bind(surface, { fontsChanged }) {
    const measurer = new CanvasMeasurer();

    // Inter's Latin letters and tabular digits are there for the first frame. Other scripts load when text needs them.
    const first = await document.fonts.load(`13px ${INTER}`, `a${TABULAR_ZERO}`);
    const loaded = ({ fontfaces }: FontFaceSetLoadEvent): void => {
      if (fontfaces.some((face) => !first.includes(face))) fontsChanged();
    };
    document.fonts.addEventListener('loadingdone', loaded);
    const text = new TextSystem(measurer, `${INTER}, system-ui, sans-serif`);
    return new CanvasPresenter(surface.shadow, text, () => {
      document.fonts.removeEventListener('loadingdone', loaded);
      measurer.dispose();
    });
  },
};
