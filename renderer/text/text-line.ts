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

/** A place between two characters. Where a line wraps that is on two rows, and `side` says which character it stands at. */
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

/** Latin, Greek, Cyrillic and kana, whose letters keep their shape but may move closer to the one before. */
const KERNED = /[ -\u02ff\u0370-\u052f\u3040-\u30ff]/;
/** A stroke that joins like a letter. A zero-width joiner at the end of a string is ignored. */
const TATWEEL = '\u0640';

/** Places that are closer than this are one place. */
const EPSILON = 0.01;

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

  /**
   * Where the direction changes, the two characters are apart on screen. As in a browser, the caret stands at the one that
   * goes the paragraph's way, and the ends of the line count as such.
   */
  xOf({ offset }: Caret): number {
    const { runs, direction } = this;
    const [outer, inner] = runs
      .filter(({ from, to }) => from <= offset && offset <= to)
      .sort((a, b) => a.level - b.level);
    if (!outer) return 0;
    if (inner) {
      // Such as a number with right-to-left words on both sides.
      const beyond = inner.from === offset ? inner.to : inner.from - 1;
      const isEnclosed = runs.some(({ from, to, level }) => from <= beyond && beyond < to && level >= outer.level);
      return this.#xIn(outer.direction !== direction && isEnclosed ? inner : outer, offset);
    }
    if (offset !== this.from && offset !== this.to) return this.#xIn(outer, offset);
    const [left = outer, right = outer] = [runs[0], runs.at(-1)];
    return (offset === this.from) === (direction === 'ltr') ? left.x : right.x + right.width;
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
    const nearest = offsets[-distance(low) <= distance(high) ? low : high] ?? run.to;
    const isEdge = this.paragraph.levels && (nearest === run.from || nearest === run.to);
    const offset = isEdge ? this.#edgeAt(this.#xIn(run, nearest), nearest) : nearest;
    return { offset, side: offset === this.from ? 'after' : 'before' };
  }

  /**
   * The offset that a selection which reaches `other` should end at, to look as if it ended at the caret of `offset`.
   * They differ at the edge of text that goes against the paragraph.
   */
  facing(offset: number, other: number): number {
    const [x, otherX] = [this.xOf({ offset }), this.xOf({ offset: other })];
    const [left, right] = [Math.min(x, otherX) + EPSILON, Math.max(x, otherX) - EPSILON];
    const between = this.runs.filter((run) => run.x < right && run.x + run.width > left);
    const run = between.at(x < otherX ? 0 : -1);
    if (!run || between.some(({ level }) => level < run.level)) return offset;
    const edge = x < otherX === (run.direction === 'ltr') ? run.from : run.to;
    return Math.abs(this.#xIn(run, edge) - x) < EPSILON ? edge : offset;
  }

  /** Where a range lies. In mixed text that can be several places. */
  extentsOf(from: number, to: number): Extent[] {
    const extents: Extent[] = [];
    for (const run of this.runs) {
      if (Math.max(from, run.from) >= Math.min(to, run.to)) continue;
      const [a, b] = [this.#xIn(run, Math.max(from, run.from)), this.#xIn(run, Math.min(to, run.to))];
      const [left, right] = [Math.min(a, b), Math.max(a, b)];
      const last = extents.at(-1);
      const start = last && left - (last.x + last.width) < EPSILON ? (extents.pop()?.x ?? left) : left;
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

  /** The offset whose caret is drawn at a place where two runs meet. */
  #edgeAt(x: number, otherwise: number): number {
    const isThere = (offset: number): boolean => Math.abs(this.xOf({ offset }) - x) < EPSILON;
    return [otherwise, this.to, ...this.runs.map(({ from }) => from)].find(isThere) ?? otherwise;
  }

  #xIn(run: TextRun, offset: number): number {
    const length = clamp(offset - run.from, 0, run.text.length);
    const width = length === run.text.length ? run.width : Math.min(run.width, this.#widthUpTo(run, length));
    return run.direction === 'rtl' ? run.x + run.width - width : run.x + width;
  }

  /** The width that the start of a run has within the whole, where it is kerned with what follows or joined to it. */
  #widthUpTo({ text, font, level }: TextRun, length: number): number {
    const { system } = this.paragraph;
    const [start, next] = [text.slice(0, length), text.charAt(length)];
    const joins = level > 0 && JOINS_PREVIOUS.test(next) && JOINS_NEXT.test(start);
    const context = joins ? TATWEEL : KERNED.test(next) ? next : '';
    return system.width(start + context, font) - system.width(context, font);
  }

  #layOut(): TextRun[] {
    const { paragraph } = this;
    const { levels, text, direction } = paragraph;
    const end = this.#end;
    const pieces = paragraph.pieces(this.from, end);
    if (end < this.to) pieces.push(...paragraph.pieces(end, this.to));
    const base = direction === 'rtl' ? 1 : 0;
    const levelAt = (offset: number): number => (offset >= end ? base : (levels?.[offset] ?? 0));

    const logical: (Omit<TextRun, 'x'> & { x: number })[] = [];
    let pen = 0;
    let hanging = 0;
    for (const piece of pieces) {
      const { stretch, font } = piece;
      for (let { from } = piece, to = from; from < piece.to; from = to) {
        const level = levelAt(from);
        to = levels ? from + 1 : piece.to;
        while (to < piece.to && levelAt(to) === level) to++;
        const width = paragraph.widthOf({ from, to, stretch, font }, pen);
        logical.push({
          stretch,
          font,
          x: 0,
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
    const runs = levels ? visualOrder(logical) : logical;
    for (const run of runs) run.x = (x += run.width) - run.width;
    return runs;
  }
}
