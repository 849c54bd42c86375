import { clamp } from '../../shared/geometry.ts';
import { visualOrder } from './bidi.ts';
import { graphemeBoundaries } from './boundaries.ts';
import type { Direction } from './direction.ts';
import type { Paragraph, Piece } from './paragraph.ts';

/** A piece of a line that goes in one direction. */
export interface TextRun extends Piece {
  readonly text: string;
  readonly level: number;
  readonly direction: Direction;
  /** From the left end of the line. */
  readonly x: number;
  readonly width: number;
  /** It is spaces past the end of a wrapped line. */
  readonly hangs: boolean;
}

/**
 * A place between two characters. Where a line wraps or the direction changes, those are far apart on screen, and
 * `side` says which of the two the caret stands at.
 */
export interface Caret {
  readonly offset: number;
  readonly side?: 'before' | 'after';
}

/** A stretch along a line, from its left end. */
export interface Extent {
  readonly x: number;
  readonly width: number;
}

/** Letters that change shape with their neighbours, and so must be measured as if those were there. */
const JOINS_NEXT =
  /(?![\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06d2])[\u0620-\u064a\u066e-\u06d3]\p{M}*$/u;
const JOINS_PREVIOUS = /^[\u0620\u0622-\u064a\u066e-\u06d3]/;

/** One line of a paragraph. Offsets are the paragraph's, and nothing is measured until it is asked for. */
export class TextLine {
  #runs: readonly TextRun[] | undefined;

  constructor(
    readonly paragraph: Paragraph,
    readonly from: number,
    readonly to: number,
  ) {}

  get direction(): Direction {
    return this.paragraph.direction;
  }

  get isLast(): boolean {
    return this.to === this.paragraph.text.length;
  }

  /** From left to right. Spaces that hang past the end of a wrapped line are a run outside `0…width`. */
  get runs(): readonly TextRun[] {
    return (this.#runs ??= this.#layOut());
  }

  get width(): number {
    return this.runs.reduce((sum, run) => (run.hangs ? sum : sum + run.width), 0);
  }

  xOf({ offset, side }: Caret): number {
    const { runs } = this;
    const before = runs.find(({ from, to }) => from < offset && offset <= to);
    const after = runs.find(({ from, to }) => from <= offset && offset < to);
    const run = side === 'after' ? (after ?? before) : (before ?? after);
    return run ? this.#xIn(run, offset) : 0;
  }

  /** The boundary between graphemes that is nearest to `x`. */
  caretAt(x: number): Required<Caret> {
    const { runs } = this;
    const run = runs.find((each) => x < each.x + each.width) ?? runs.at(-1);
    if (!run) return { offset: this.from, side: 'after' };
    const offsets = graphemeBoundaries(run.text).map((offset) => run.from + offset);
    const sign = run.direction === 'rtl' ? -1 : 1;
    const distance = (index: number): number => sign * (this.#xIn(run, offsets[index] ?? run.to) - x);
    let [low, high] = [0, offsets.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distance(middle) <= 0) low = middle;
      else high = middle;
    }
    const offset = offsets[-distance(low) <= distance(high) ? low : high] ?? run.to;
    return { offset, side: offset === run.from ? 'after' : 'before' };
  }

  /** Where a range lies. In mixed text that can be several places. */
  extentsOf(from: number, to: number): Extent[] {
    const extents: Extent[] = [];
    for (const run of this.runs) {
      if (Math.max(from, run.from) >= Math.min(to, run.to)) continue;
      const [a, b] = [this.#xIn(run, Math.max(from, run.from)), this.#xIn(run, Math.min(to, run.to))];
      const [left, right] = [Math.min(a, b), Math.max(a, b)];
      const last = extents.at(-1);
      const start = last && left - (last.x + last.width) < 0.01 ? (extents.pop()?.x ?? left) : left;
      extents.push({ x: start, width: right - start });
    }
    return extents;
  }

  /** Where the hanging spaces begin. */
  get #end(): number {
    const { text } = this.paragraph;
    let end = this.to;
    if (!this.isLast) while (end > this.from && (text[end - 1] === ' ' || text[end - 1] === '\t')) end--;
    return end;
  }

  #xIn(run: TextRun, offset: number): number {
    const length = clamp(offset - run.from, 0, run.text.length);
    const start = run.text.slice(0, length);
    const joins = run.level > 0 && JOINS_PREVIOUS.test(run.text.slice(length)) && JOINS_NEXT.test(start);
    const width =
      length === run.text.length
        ? run.width
        : Math.min(run.width, this.paragraph.system.width(joins ? `${start}\u200d` : start, run.font));
    return run.direction === 'rtl' ? run.x + run.width - width : run.x + width;
  }

  #layOut(): TextRun[] {
    const { paragraph } = this;
    const { levels, text, direction } = paragraph;
    const end = this.#end;
    const base = direction === 'rtl' ? 1 : 0;
    const levelAt = (offset: number): number => (offset >= end ? base : (levels?.[offset] ?? 0));

    const logical: Omit<TextRun, 'x'>[] = [];
    let pen = 0;
    let hanging = 0;
    for (const piece of [...paragraph.pieces(this.from, end), ...paragraph.pieces(end, this.to)]) {
      for (let { from } = piece, to = from; from < piece.to; from = to) {
        const level = levelAt(from);
        to = levels ? from + 1 : piece.to;
        while (to < piece.to && levelAt(to) === level) to++;
        const width = paragraph.widthOf({ ...piece, from, to }, pen);
        logical.push({
          ...piece,
          from,
          to,
          text: text.slice(from, to),
          level,
          direction: level % 2 ? 'rtl' : 'ltr',
          width,
          hangs: from >= end,
        });
        pen += width;
        if (from >= end) hanging += width;
      }
    }
    let x = direction === 'rtl' ? -hanging : 0;
    return (levels ? visualOrder(logical) : logical).map((run) => ({ ...run, x: (x += run.width) - run.width }));
  }
}
