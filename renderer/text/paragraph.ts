import { embeddingLevels } from './bidi.ts';
import { withoutEndSpaces } from './end-spaces.ts';
import type { Direction } from './direction.ts';
import { ELLIPSIS, fittingLength, mostUnitsIn, SLACK } from './fitting.ts';
import type { Font } from './font.ts';
import { lineStarts } from './line-breaks.ts';
import { TextLine } from './text-line.ts';
import type { TextSystem } from './text-system.ts';

/** The font of a paragraph up to an offset, from the end of the stretch before. The last one runs to the end. */
export interface Stretch {
  readonly to: number;
  readonly font: Font;
}

export type Stretches = readonly [Stretch, ...Stretch[]];

/** A part of a paragraph that one call can measure or draw: a tab, or text in one font. */
export interface Piece {
  readonly from: number;
  readonly to: number;
  /** The index of its stretch. */
  readonly stretch: number;
  readonly font: Font;
}

/** As in a browser. */
const TAB_SIZE = 8;

/** Text without line breaks, with its fonts and its base direction. */
export class Paragraph {
  #levels: Uint8Array | undefined | null = null;
  readonly #hasTabs: boolean;
  /** The system's cache may have dropped it by the next pass, in a window with thousands of labels. */
  #wholeWidth: number | undefined;

  constructor(
    readonly system: TextSystem,
    readonly text: string,
    readonly stretches: Stretches,
    readonly direction: Direction,
    /** It is the start of a longer text. */
    readonly isCut = false,
  ) {
    this.#hasTabs = text.includes('\t');
  }

  /** The embedding level of each unit, or nothing if all is left to right. */
  get levels(): Uint8Array | undefined {
    if (this.#levels === null) this.#levels = embeddingLevels(this.text, this.direction);
    return this.#levels;
  }

  /** Breaks it into lines. Past `maxLines` it is cut, and ends in an ellipsis, as it also does if `isCut`. */
  wrap(maxWidth: number, maxLines = Infinity, isCut = false): TextLine[] {
    const { text } = this;
    const starts = this.fits(maxWidth)
      ? [0]
      : lineStarts(text.slice(0, (maxLines + 1) * mostUnitsIn(maxWidth)), this.advance, maxWidth, maxLines);
    const isShort = starts.length > maxLines || text.length > (maxLines + 1) * mostUnitsIn(maxWidth);
    const kept = starts.slice(0, maxLines);
    const shown = isShort || (isCut && kept.length === maxLines) ? this.#ellipsized(kept.at(-1) ?? 0, maxWidth) : this;
    return kept.map((from, index) => new TextLine(shown, from, kept[index + 1] ?? shown.text.length));
  }

  readonly advance = (from: number, to: number, x: number): number => {
    if (!this.#hasTabs && this.stretches.length === 1) return this.#measure(from, to, this.stretches[0].font);
    return this.pieces(from, to).reduce((pen, piece) => pen + this.widthOf(piece, pen), x) - x;
  };

  /** `x` is the distance from the start of the line. */
  widthOf({ from, to, font }: Piece, x: number): number {
    if (this.text[from] !== '\t') return this.#measure(from, to, font);
    const space = this.system.width(' ', font);
    const toStop = space * TAB_SIZE - (x % (space * TAB_SIZE));
    return toStop < space / 2 ? toStop + space * TAB_SIZE : toStop;
  }

  /** Splits a range at each change of font and around each tab. */
  pieces(start: number, end: number): Piece[] {
    const { text, stretches } = this;
    const pieces: Piece[] = [];
    let from = start;
    for (const [stretch, { font, to: stretchEnd }] of stretches.entries()) {
      const limit = stretch === stretches.length - 1 ? end : Math.min(end, stretchEnd);
      while (from < limit) {
        const tab = this.#hasTabs ? text.slice(from, limit).indexOf('\t') : -1;
        const to = tab < 0 ? limit : from + Math.max(1, tab);
        pieces.push({ from, to, stretch, font });
        from = to;
      }
    }
    return pieces;
  }

  /** Whether it takes only one line. */
  fits(maxWidth: number): boolean {
    const { text, stretches, system } = this;
    if (maxWidth === Infinity) return true;
    if (stretches.length === 1 && system.surelyFits(text, stretches[0].font, maxWidth)) return true;
    // Words measured apart lose the kerning between them, so text that has been given its own width might wrap.
    return text.length <= maxWidth / 2 + 32 && this.advance(0, text.length, 0) <= maxWidth + SLACK;
  }

  #measure(from: number, to: number, font: Font): number {
    const { system, text } = this;
    return to - from === text.length
      ? (this.#wholeWidth ??= system.width(text, font))
      : system.width(text.slice(from, to), font);
  }

  #ellipsized(start: number, maxWidth: number): Paragraph {
    const { system, text, stretches, direction } = this;
    const widest = Math.max(...stretches.map(({ font }) => system.width(ELLIPSIS, font)));
    const rest = text.slice(start, start + 2 * mostUnitsIn(maxWidth));
    const length =
      maxWidth === Infinity
        ? rest.length
        : fittingLength(rest, maxWidth - widest, (end) => this.advance(start, start + end, 0));
    const kept = text.slice(0, start) + withoutEndSpaces(rest.slice(0, length));
    // The ellipsis takes the style of what it follows.
    const count = stretches.findIndex(({ to }) => to >= kept.length) + 1 || stretches.length;
    const [first, ...others] = stretches;
    return new Paragraph(
      system,
      maxWidth < widest ? kept : kept + ELLIPSIS,
      [first, ...others.slice(0, count - 1)],
      direction,
      true,
    );
  }
}
