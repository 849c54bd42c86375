import { clamp } from '../../shared/geometry.ts';
import type { TextRange } from '../../shared/input.ts';
import { sharedEnds } from '../../shared/shared-ends.ts';

/** One replacement in a text. Offsets count UTF-16 units. */
export interface TextChange extends TextRange {
  readonly text: string;
}

const PIECE_LENGTH = 4096;

/** Turns every kind of line break into `\n`. */
export function withNewlines(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/**
 * An immutable rope of one level: a list of short strings, which an edit shares with the text that it came from.
 * Its cost does not depend on where lines break, so one long line is as cheap as many short ones.
 */
export class TextDocument {
  /** The text in order, as JSON that `persist` can keep. A checkpoint then sends only the pieces that have changed. */
  readonly pieces: readonly string[];
  /** Where each piece ends. */
  readonly #ends: Uint32Array;

  private constructor(pieces: readonly string[], ends: Uint32Array) {
    this.pieces = pieces;
    this.#ends = ends;
  }

  /** From a text, or from an earlier document's `pieces`. Line breaks become `\n`. */
  static from(text: string | readonly string[]): TextDocument {
    const whole = withNewlines(typeof text === 'string' ? text : text.join(''));
    return new TextDocument([], new Uint32Array(0)).#splice(0, 0, whole);
  }

  get length(): number {
    return this.#ends.at(-1) ?? 0;
  }

  slice(from = 0, to = this.length): string {
    let text = '';
    for (let index = this.#indexAt(from); index < this.pieces.length && this.#startOf(index) < to; index++) {
      const start = this.#startOf(index);
      text += this.pieces[index]?.slice(Math.max(0, from - start), to - start);
    }
    return text;
  }

  toString(): string {
    return this.pieces.join('');
  }

  /** The document with one change made. It throws a RangeError if the range is not within the text. */
  apply({ from, to, text }: TextChange): TextDocument {
    if (!(Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to <= this.length))
      throw new RangeError(`The range ${from}–${to} is not within a text of length ${this.length}.`);
    if (from === to && text === '') return this;
    const last = this.pieces.length - 1;
    let [first, end] = [clamp(this.#indexAt(from), 0, last), Math.min(this.#indexAt(to), last) + 1];
    // A piece that has become short takes in a neighbour, so that deleting leaves no dust.
    const left = this.#startOf(end) - this.#startOf(first) - (to - from) + text.length;
    if (left < PIECE_LENGTH / 4) [first, end] = first > 0 ? [first - 1, end] : [first, Math.min(end, last) + 1];
    const joined = this.slice(this.#startOf(first), from) + withNewlines(text) + this.slice(to, this.#startOf(end));
    return this.#splice(first, end, joined);
  }

  /** The one change that leads here from an earlier text, or nothing if they are equal. Shared pieces are not read. */
  changeFrom(earlier: TextDocument): TextChange | undefined {
    if (earlier === this) return undefined;
    const [a, b] = [earlier.pieces, this.pieces];
    const shared = sharedEnds(a.length, b.length, (i, j) => a[i] === b[j], 1);
    const start = this.#startOf(shared.head);
    const before = earlier.slice(start, earlier.#startOf(a.length - shared.tail));
    const after = this.slice(start, this.#startOf(b.length - shared.tail));
    if (before === after) return undefined;
    const matches = (i: number, j: number, n: number): boolean => before.slice(i, i + n) === after.slice(j, j + n);
    let { head, tail } = sharedEnds(before.length, after.length, matches, 256);
    if (splitsPair(before, head) || splitsPair(after, head)) head--;
    if (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail)) tail--;
    return { from: start + head, to: start + before.length - tail, text: after.slice(head, after.length - tail) };
  }

  /** It stops at the first difference, and does not read shared pieces. */
  equals(other: TextDocument): boolean {
    if (this === other || this.length !== other.length) return this === other;
    return this.pieces.every((piece, index) => piece === other.slice(this.#startOf(index), this.#startOf(index + 1)));
  }

  /** The range between the line breaks around an offset. */
  lineAt(offset: number): TextRange {
    let [from, to] = [0, this.length];
    for (let index = offset > 0 ? this.#indexAt(offset - 1) : -1; index >= 0 && from === 0; index--) {
      const found = this.pieces[index]?.lastIndexOf('\n', offset - 1 - this.#startOf(index)) ?? -1;
      if (found >= 0) from = this.#startOf(index) + found + 1;
    }
    for (let index = this.#indexAt(offset); index < this.pieces.length && to === this.length; index++) {
      const found = this.pieces[index]?.indexOf('\n', offset - this.#startOf(index)) ?? -1;
      if (found >= 0) to = this.#startOf(index) + found;
    }
    return { from, to };
  }

  #startOf(index: number): number {
    return this.#ends[index - 1] ?? 0;
  }

  /** The piece that holds an offset, or the number of pieces past the end. */
  #indexAt(offset: number): number {
    let [low, high] = [0, this.pieces.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#ends[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Puts a text in place of the pieces from `first` up to `end`. */
  #splice(first: number, end: number, text: string): TextDocument {
    const middle: string[] = [];
    for (let from = 0, to = 0; from < text.length; from = to) {
      to = text.length - from < 2 * PIECE_LENGTH ? text.length : from + PIECE_LENGTH;
      if (splitsPair(text, to)) to++;
      middle.push(text.slice(from, to));
    }
    const pieces = this.pieces.slice(0, first).concat(middle, this.pieces.slice(end));
    const ends = new Uint32Array(pieces.length);
    ends.set(this.#ends.subarray(0, first));
    for (let index = first, total = this.#startOf(first); index < pieces.length; index++)
      ends[index] = total += pieces[index]?.length ?? 0;
    return new TextDocument(pieces, ends);
  }
}

function splitsPair(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** Where an offset is after a change. One within the change keeps its distance from the end, as far as it can. */
export function mapOffset(offset: number, { from, to, text }: TextChange, staysBefore = false): number {
  if (offset < from || (offset === from && (staysBefore || from < to))) return offset;
  return Math.max(from, offset + text.length - (to - from));
}
