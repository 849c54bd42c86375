import { BoundedCache } from './bounded-cache.ts';
import { emojiParts, type EmojiPart, hasAmbiguousEmoji } from './emoji.ts';
import { withoutEndSpaces } from './end-spaces.ts';
import { ELLIPSIS, fittingLength, mostUnitsIn, SLACK } from './fitting.ts';
import { cssEmojiFont, cssFont, type Font } from './font.ts';
import { withTabularFigures } from './tabular-figures.ts';

/** The part of a 2D context that measures. */
export interface TextMeasurer {
  font: string;
  lang?: string;
  measureText(text: string): { readonly width: number };
}

/** The measurements of one font at one scale. */
interface FontCache {
  readonly css: string;
  readonly emojiCss: string;
  readonly widths: BoundedCache<number>;
  /** The advance of each printable ASCII character, filled in as they are met. */
  readonly ascii: Float32Array;
}

const MAX_CACHED_FONTS = 32;
const MAX_CACHED_WIDTHS = 4096;
const MAX_CACHED_LENGTH = 256;
/** Kerning and Inter's contextual forms widen ASCII text by less than this share of its summed advances. */
const KERNING_MARGIN = 1.08;

/** Measures and shortens text, in logical pixels. It measures at the device size at which the text is drawn. */
export class TextSystem {
  readonly #measurer: TextMeasurer;
  #fonts = new BoundedCache<FontCache>(MAX_CACHED_FONTS);
  #last: { readonly font: Font; readonly cache: FontCache } | undefined;
  #scale = 1;
  /** Changes whenever what was measured before may no longer hold. */
  version = 0;
  /** Of all text, as a BCP 47 tag. It decides which fallback font a Han character comes from. */
  language: string | undefined;

  constructor(
    measurer: TextMeasurer,
    /** A CSS font family list. */
    readonly families: string,
    /** For a canvas that cannot keep two styles in one family. */
    readonly italicFamilies = families,
  ) {
    this.#measurer = measurer;
  }

  /** Forgets all measurements, because the scale or the available fonts have changed. */
  reset(scale: number): void {
    this.#scale = scale;
    this.#fonts = new BoundedCache(MAX_CACHED_FONTS);
    this.#last = undefined;
    this.version++;
  }

  setLanguage(language: string | undefined): void {
    this.language = language;
    this.#measurer.lang = language ?? 'inherit';
    this.reset(this.#scale);
  }

  /** The CSS font that draws `font` in device pixels. */
  deviceFont(font: Font, isEmoji = false): string {
    const { css, emojiCss } = this.#cacheOf(font);
    return isEmoji ? emojiCss : css;
  }

  width(text: string, font: Font): number {
    if (text === '') return 0;
    const { widths } = this.#cacheOf(font);
    const isCached = text.length <= MAX_CACHED_LENGTH;
    const known = isCached ? widths.get(text) : undefined;
    if (known !== undefined) return known;
    const width = hasAmbiguousEmoji(text)
      ? emojiParts(text).reduce((sum, part) => sum + this.partWidth(part, font), 0)
      : this.#measure(font.tabular ? withTabularFigures(text) : text, this.deviceFont(font));
    return isCached ? widths.set(text, width) : width;
  }

  partWidth({ text, isEmoji }: EmojiPart, font: Font): number {
    return isEmoji ? this.#measure(text, this.deviceFont(font, true)) : this.width(text, font);
  }

  /** The text if it fits on one line, or else as much as fits with an ellipsis. */
  fit(text: string, font: Font, maxWidth: number): string {
    if (this.surelyFits(text, font, maxWidth)) return text;
    if (text.length <= mostUnitsIn(maxWidth) && this.width(text, font) <= maxWidth + SLACK) return text;
    const room = maxWidth - this.width(ELLIPSIS, font);
    if (room < 0) return '';
    const length = fittingLength(text, room, (end) => this.width(text.slice(0, end), font));
    return withoutEndSpaces(text.slice(0, length)) + ELLIPSIS;
  }

  /** Accepts short ASCII, which most labels and table cells are, without shaping it. It may refuse what does fit. */
  surelyFits(text: string, font: Font, maxWidth: number): boolean {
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

  #measure(text: string, css: string): number {
    this.#measurer.font = css;
    return this.#measurer.measureText(text).width / this.#scale;
  }

  #cacheOf(font: Font): FontCache {
    if (font === this.#last?.font) return this.#last.cache;
    const key = `${font.size} ${font.weight} ${font.italic} ${font.mono} ${font.tabular}`;
    const cache =
      this.#fonts.get(key) ??
      this.#fonts.set(key, {
        css: cssFont(font, font.italic ? this.italicFamilies : this.families, this.#scale),
        emojiCss: cssEmojiFont(font, this.families, this.#scale),
        widths: new BoundedCache(MAX_CACHED_WIDTHS),
        ascii: new Float32Array(0x80),
      });
    this.#last = { font, cache };
    return cache;
  }
}
