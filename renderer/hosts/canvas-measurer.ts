import type { TextMeasurer } from '../text/text-system.ts';

/** Measures with a canvas of its own. */
export class CanvasMeasurer implements TextMeasurer {
  #context = createContext();

  set font(css: string) {
    this.#context.font = css;
  }

  /** A context keeps the font that it has resolved, so another language takes another canvas. */
  set lang(language: string) {
    this.dispose();
    this.#context = createContext();

    if (language !== 'inherit') giveLanguage(this.#context.canvas, language);
  }

  measureText(text: string): TextMetrics {
    return this.#context.measureText(text);
  }

  dispose(): void {
    this.#context.canvas.remove();
  }
}

/** Before Chromium 136 a context has no `lang`. It takes that of its canvas, and only while that is in the document. */
export function giveLanguage(canvas: HTMLCanvasElement, language: string): void {
  if (canvas.lang !== language) canvas.lang = language;
  if (!canvas.isConnected) document.head.append(canvas);
}

function createContext(): CanvasRenderingContext2D {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('Canvas 2D is not available.');
  context.textRendering = 'geometricPrecision';
  context.canvas.addEventListener('contextrestored', () => (context.textRendering = 'geometricPrecision'));
  return context;
}
