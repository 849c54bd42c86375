import { LineBreaker } from 'linebreak';
import { graphemeEnd, graphemeStart } from './boundaries.ts';
import { cssFont, type Font } from './font.ts';
import { withTabularFigures } from './tabular-figures.ts';

/** The part of a 2D context that measures. */
export interface TextMeasurer {
  font: string;
  measureText(text: string): { readonly width: number };
}

/** The measurements of one font at one scale. */
interface FontCache {
  readonly css: string;
  readonly widths: Map<string, number>;
  /** The advance of each printable ASCII character, filled in as they are met. */
  readonly ascii: Float32Array;
}

const ELLIPSIS = '…';
const MAX_CACHED_WIDTHS = 4096;
const MAX_CACHED_LENGTH = 256;
/** Kerning and Inter's contextual forms widen ASCII text by less than this share of its summed advances. */
const KERNING_MARGIN = 1.08;
/** No readable text packs more UTF-16 units than this into a pixel, so the rest of a longer text is never measured. */
const MAX_UNITS_PER_PIXEL = 1;

/** Measures, shortens and wraps text, in logical pixels. It measures at the device size at which the text is drawn. */
export class TextSystem {
  readonly #measurer: TextMeasurer;
  readonly #fonts = new Map<number, FontCache>();
  #scale = 1;

  constructor(
    measurer: TextMeasurer,
    /** A CSS font family list. */
    readonly families: string,
  ) {
    this.#measurer = measurer;
  }

  /** Forgets all measurements, because the scale or the available fonts have changed. */
  reset(scale: number): void {
    this.#scale = scale;
    this.#fonts.clear();
  }

  /** The CSS font that draws `font` in device pixels. */
  deviceFont(font: Font): string {
    return this.#cacheOf(font).css;
  }

  width(text: string, font: Font): number {
    const { css, widths } = this.#cacheOf(font);
    let width = widths.get(text);
    if (width === undefined) {
      this.#measurer.font = css;
      width = this.#measurer.measureText(font.tabular ? withTabularFigures(text) : text).width / this.#scale;
      if (widths.size >= MAX_CACHED_WIDTHS) widths.clear();
      if (text.length <= MAX_CACHED_LENGTH) widths.set(text, width);
    }
    return width;
  }

  /** The text if it fits on one line, or else as much as fits with an ellipsis. */
  fit(text: string, font: Font, maxWidth: number): string {
    if (this.#surelyFits(text, font, maxWidth) || this.#fits(text, font, maxWidth)) return text;
    return this.#ellipsize(text, font, maxWidth);
  }

  /** Breaks text into lines by the Unicode rules. A word wider than a line breaks between graphemes. */
  wrap(text: string, font: Font, maxWidth: number, maxLines = Infinity): string[] {
    const lines: string[] = [];
    const paragraphs = text.split(/\r\n?|\n/, Math.min(maxLines + 1, 2 ** 31));
    for (const [index, paragraph] of paragraphs.entries()) {
      let rest = paragraph;
      do {
        if (lines.length === maxLines - 1) {
          const isLast = index === paragraphs.length - 1;
          return [...lines, isLast ? this.fit(rest, font, maxWidth) : this.#ellipsize(rest, font, maxWidth)];
        }
        const end = this.#lineEnd(rest, font, maxWidth);
        lines.push(rest.slice(0, end).trimEnd());
        rest = rest.slice(end);
      } while (rest !== '');
    }
    return lines;
  }

  /** The grapheme boundary nearest to `x` in a line of text. */
  offsetAt(text: string, font: Font, x: number): number {
    const before = this.#prefixLength(text, font, x);
    const after = graphemeEnd(text, before);
    const middle = (this.width(text.slice(0, before), font) + this.width(text.slice(0, after), font)) / 2;
    return x < middle ? before : after;
  }

  #lineEnd(text: string, font: Font, maxWidth: number): number {
    if (this.#fits(text, font, maxWidth)) return text.length;
    const fitting = this.#prefixLength(text, font, maxWidth);
    // Spaces hang past the end of a line.
    let limit = fitting;
    while (text[limit] === ' ') limit++;
    const breaker = new LineBreaker(text.slice(0, limit + 8));
    let end = 0;
    for (let next = breaker.nextBreak(); next && next.position <= limit; next = breaker.nextBreak()) {
      end = next.position;
    }
    return end || fitting || graphemeEnd(text, 0);
  }

  #ellipsize(text: string, font: Font, maxWidth: number): string {
    const room = maxWidth - this.width(ELLIPSIS, font);
    return room < 0 ? '' : text.slice(0, this.#prefixLength(text, font, room)).trimEnd() + ELLIPSIS;
  }

  /** The length of the longest run of whole graphemes that fits. */
  #prefixLength(text: string, font: Font, maxWidth: number): number {
    let low = 0;
    let high = Math.min(text.length, Math.ceil(Math.max(0, maxWidth) * MAX_UNITS_PER_PIXEL));
    const head = text.slice(0, high + 32);
    // Widths grow almost in proportion to length, so the first guesses interpolate and usually land beside the answer.
    let guess = Math.round(maxWidth / (font.size / 2));
    for (let step = 0; low < high; step++) {
      const length = step < 4 ? Math.max(low + 1, Math.min(high, guess)) : Math.ceil((low + high) / 2);
      const width = this.width(head.slice(0, length), font);
      if (width <= maxWidth) low = length;
      else high = length - 1;
      guess = width > 0 ? Math.floor((length * maxWidth) / width) : high;
    }
    const splitsNothing = head.charCodeAt(low) < 0x80 && head.charCodeAt(low - 1) < 0x80;
    return splitsNothing ? low : graphemeStart(head, low);
  }

  #fits(text: string, font: Font, maxWidth: number): boolean {
    if (maxWidth === Infinity) return true;
    return text.length <= maxWidth * MAX_UNITS_PER_PIXEL + 32 && this.width(text, font) <= maxWidth + 0.01;
  }

  /** Most table cells are short ASCII, which this accepts without shaping it. */
  #surelyFits(text: string, font: Font, maxWidth: number): boolean {
    const { ascii } = this.#cacheOf(font);
    let room = maxWidth / KERNING_MARGIN - 2;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code < 0x20 || code > 0x7e) return false;
      room -= ascii[code] ||= this.width(text.charAt(index), font);
      if (room < 0) return false;
    }
    return true;
  }

  #cacheOf(font: Font): FontCache {
    const key = (font.size * 100_000 + font.weight) * (font.tabular ? -1 : 1);
    let cache = this.#fonts.get(key);
    if (!cache) {
      cache = { css: cssFont(font, this.families, this.#scale), widths: new Map(), ascii: new Float32Array(0x80) };
      this.#fonts.set(key, cache);
    }
    return cache;
  }
}
