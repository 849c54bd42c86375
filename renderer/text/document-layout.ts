import { clamp } from '../../shared/geometry.ts';
import { graphemeStart } from './boundaries.ts';
import { BoundedCache } from './bounded-cache.ts';
import { type Direction, directionOf } from './direction.ts';
import type { Font } from './font.ts';
import { Paragraph } from './paragraph.ts';
import type { Row, Rows } from './rows.ts';
import { type TextChange, TextDocument } from './text-document.ts';
import type { Caret, TextLine } from './text-line.ts';
import type { TextSystem } from './text-system.ts';

export interface DocumentStyle {
  readonly system: TextSystem;
  /** The system's, when the style was made. */
  readonly version: number;
  readonly font: Font;
  readonly lineHeight: number;
  /** Where the text starts in the content. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** Of a paragraph without letters. */
  readonly direction: Direction;
}

/** Some whole lines of a document, or a part of a long one. It is laid out only when something asks about it. */
interface Chunk {
  length: number;
  readonly breaks: number;
  /** The next chunk goes on with its last line. */
  readonly isOpen: boolean;
  /** A guess, until it has been laid out. */
  rowCount: number;
  /** `moved` has been laid out, but its text has changed since. */
  state: 'guessed' | 'moved' | 'measured';
  lines: readonly { readonly line: TextLine; readonly base: number }[] | undefined;
}

/** A chunk, with the offset and the row at which it starts. */
interface Located {
  readonly chunk: Chunk;
  readonly index: number;
  readonly start: number;
  readonly firstRow: number;
}

const FIRST = { index: 0, start: 0, firstRow: 0 };
const CHUNK_LENGTH = 2048;
/** An open chunk is laid out with this much of the next, to find the row at which the two should meet. */
const LOOKAHEAD = 512;
const MAX_LAID_OUT_CHUNKS = 64;
const MAX_CACHED_PARAGRAPHS = 256;

/**
 * Wraps a document of any size. The work follows what is asked about and what has changed: the rest has a guessed height,
 * so a row's `y` changes when rows above it are laid out.
 */
export class DocumentLayout implements Rows {
  #doc = TextDocument.from('');
  #style: DocumentStyle;
  #chunks: Chunk[];
  #rowCount = 1;
  /** Where searches start, since most are near the last. Whatever changes a chunk moves it there first. */
  #cursor: Omit<Located, 'chunk'> = FIRST;
  readonly #laidOut = new Set<Chunk>();
  #paragraphs = new BoundedCache<readonly TextLine[]>(MAX_CACHED_PARAGRAPHS);

  constructor(style: DocumentStyle) {
    this.#style = style;
    this.#chunks = this.#split(0, 0, false, 'guessed');
  }

  get style(): DocumentStyle {
    return this.#style;
  }

  get length(): number {
    return this.#doc.length;
  }

  get lineHeight(): number {
    return this.#style.lineHeight;
  }

  get height(): number {
    return 2 * this.#style.top + this.#rowCount * this.lineHeight;
  }

  setStyle(style: DocumentStyle): void {
    this.#style = style;
    this.#paragraphs = new BoundedCache(MAX_CACHED_PARAGRAPHS);
    this.#laidOut.clear();
    this.#cursor = FIRST;
    for (const chunk of this.#chunks)
      Object.assign(chunk, { state: 'guessed', lines: undefined, rowCount: this.#guess(chunk) });
    this.#recount();
  }

  /** Follows a document, and gives the change from the last one. */
  setDocument(doc: TextDocument): TextChange | undefined {
    const change = doc.changeFrom(this.#doc);
    this.#doc = doc;
    if (!change) return undefined;
    let first = this.#atOffset(change.from);
    if (this.#chunks[first.index - 1]?.isOpen && change.from - first.start < LOOKAHEAD)
      first = this.#atOffset(first.start - 1);
    const last = this.#atOffset(change.to);
    this.#cursor = first;
    const end = last.start + last.chunk.length + change.text.length - (change.to - change.from);
    const chunks = this.#split(first.start, end, last.chunk.isOpen, 'moved');
    const [only] = chunks;
    // Until it is laid out again, its old height is the best guess.
    if (only && chunks.length === 1 && first.index === last.index) only.rowCount = last.chunk.rowCount;
    for (const old of this.#chunks.slice(first.index, last.index + 1)) this.#laidOut.delete(old);
    if (only && chunks.length === 1 && first.index === last.index) this.#chunks[first.index] = only;
    else {
      this.#chunks = this.#chunks.slice(0, first.index).concat(chunks, this.#chunks.slice(last.index + 1));
      this.#recount();
    }
    return change;
  }

  rowOf({ offset, side }: Caret): Row {
    for (;;) {
      let at = this.#atOffset(offset);
      if (side === 'before' && offset === at.start && this.#chunks[at.index - 1]?.isOpen)
        at = this.#atOffset(offset - 1);
      // Laying a chunk out can move its end past the offset.
      if (!at.chunk.lines) {
        this.#layOut(at);
        continue;
      }
      const local = offset - at.start;
      const index = at.chunk.lines.findLastIndex(
        ({ line, base }) =>
          base + line.from < local || (base + line.from === local && (side !== 'before' || line.from === 0)),
      );
      return this.#row(at, Math.max(0, index));
    }
  }

  rowAt(y: number): Row {
    for (;;) {
      const row = clamp(Math.floor((y - this.#style.top) / this.lineHeight + 1e-6), 0, this.#rowCount - 1);
      const at = this.#locate((_, firstRow) => firstRow > row);
      if (at.chunk.lines) return this.#row(at, row - at.firstRow);
      this.#layOut(at);
    }
  }

  /** The rows that overlap a band. */
  rowsIn(top: number, bottom: number): Row[] {
    const rows: Row[] = [];
    const first = this.rowAt(top);
    let at: Located | undefined = this.#atOffset(first.base + first.line.from);
    while (at && this.#style.top + at.firstRow * this.lineHeight < bottom) {
      if (!at.chunk.lines) this.#layOut(at);
      const { chunk, index, start, firstRow }: Located = at;
      for (let each = 0; each < chunk.rowCount; each++) {
        const y = this.#style.top + (firstRow + each) * this.lineHeight;
        if (y + this.lineHeight > top && y < bottom) rows.push(this.#row(at, each));
      }
      const next: Chunk | undefined = this.#chunks[index + 1];
      at = next && { chunk: next, index: index + 1, start: start + chunk.length, firstRow: firstRow + chunk.rowCount };
    }
    return rows;
  }

  #row({ chunk, start, firstRow }: Located, index: number): Row {
    const { left, top, width } = this.#style;
    const entry = chunk.lines?.[index];
    if (!entry) throw new Error(`A laid-out chunk has no row ${index}.`);
    const { line, base } = entry;
    return {
      line,
      base: start + base,
      x: line.direction === 'rtl' ? left + width - line.width : left,
      y: top + (firstRow + index) * this.lineHeight,
      wraps: !line.isLast || (chunk.isOpen && index === chunk.rowCount - 1),
    };
  }

  #atOffset(offset: number): Located {
    return this.#locate((end) => end > offset);
  }

  /** The first chunk whose end, as an offset and as a row, satisfies a test, or else the last. */
  #locate(isPast: (offset: number, row: number) => boolean): Located {
    let { index, start, firstRow } = this.#cursor;
    for (let chunk; isPast(start, firstRow) && (chunk = this.#chunks[index - 1]); index--) {
      start -= chunk.length;
      firstRow -= chunk.rowCount;
    }
    for (let chunk; (chunk = this.#chunks[index]); index++) {
      if (isPast(start + chunk.length, firstRow + chunk.rowCount) || index === this.#chunks.length - 1) {
        this.#cursor = { index, start, firstRow };
        return { chunk, index, start, firstRow };
      }
      start += chunk.length;
      firstRow += chunk.rowCount;
    }
    throw new Error('A layout always has a chunk.');
  }

  #layOut(at: Located): void {
    const { chunk, index, start } = at;
    this.#cursor = at;
    const next = chunk.isOpen ? this.#chunks[index + 1] : undefined;
    // Scrolling up must not reflow the rows that are already on screen, so there the two just meet at a short row.
    const flows = next !== undefined && (chunk.state === 'moved' || next.state !== 'measured');
    const end = start + chunk.length;
    const ahead = flows ? this.#doc.slice(end, end + Math.min(LOOKAHEAD, next.length - 1)).split('\n', 1)[0] : '';
    const texts = (this.#doc.slice(start, end) + ahead).split('\n');
    if (!chunk.isOpen && index < this.#chunks.length - 1) texts.pop();

    let base = 0;
    const lines = texts.flatMap((text, position) => {
      const entries = this.#wrap(text, position === 0 ? this.#inheritedDirection(index, start) : undefined).map(
        (line) => ({ line, base }),
      );
      base += text.length + 1;
      return entries;
    });

    if (flows && ahead) {
      const startOf = (entry: (typeof lines)[number]): number => entry.base + entry.line.from;
      const distance = (entry: (typeof lines)[number]): number => Math.abs(startOf(entry) - chunk.length);
      const [seam] = lines
        .filter(({ line }) => line.from > 0 && line.paragraph === lines.at(-1)?.line.paragraph)
        .sort((a, b) => distance(a) - distance(b));
      const length = seam ? startOf(seam) : chunk.length + ahead.length;
      if (seam) lines.length = lines.indexOf(seam);
      if (length !== chunk.length) {
        Object.assign(next, { length: next.length + chunk.length - length, state: 'moved', lines: undefined });
        this.#laidOut.delete(next);
      }
      chunk.length = length;
    }

    this.#rowCount += lines.length - chunk.rowCount;
    Object.assign(chunk, { lines, rowCount: lines.length, state: 'measured' });
    for (const old of this.#laidOut.add(chunk)) {
      if (this.#laidOut.size <= MAX_LAID_OUT_CHUNKS) break;
      this.#laidOut.delete(old);
      old.lines = undefined;
    }
  }

  /** The direction of the line that a chunk goes on with, if it does. */
  #inheritedDirection(index: number, start: number): Direction | undefined {
    let [first, from] = [index, start];
    while (this.#chunks[first - 1]?.isOpen && (first === index || this.#chunks[first]?.breaks === 0))
      from -= this.#chunks[--first]?.length ?? 0;
    if (first === index) return undefined;
    const text = this.#doc.slice(from, from + (this.#chunks[first]?.length ?? 0));
    return directionOf(text.slice(text.lastIndexOf('\n') + 1), this.#style.direction);
  }

  #wrap(text: string, inherited: Direction | undefined): readonly TextLine[] {
    const { system, font, width } = this.#style;
    const known = this.#paragraphs.get(text);
    if (known && inherited === undefined) return known;
    const direction = inherited ?? directionOf(text, this.#style.direction);
    const lines = new Paragraph(system, text, [{ to: text.length, font }], direction).wrap(width);
    return inherited ? lines : this.#paragraphs.set(text, lines);
  }

  /** Chunks for a range. They end after a line break where there is one, and otherwise after a space. */
  #split(start: number, end: number, isOpen: boolean, state: Chunk['state']): Chunk[] {
    const chunks: Chunk[] = [];
    let from = start;
    do {
      const isLast = end - from <= 2 * CHUNK_LENGTH;
      const text = this.#doc.slice(from, isLast ? end : from + CHUNK_LENGTH);
      const length = isLast
        ? text.length
        : text.lastIndexOf('\n') + 1 ||
          text.lastIndexOf(' ') + 1 ||
          graphemeStart(text, text.length - 2) ||
          text.length;
      let breaks = 0;
      for (let at = text.indexOf('\n'); at >= 0 && at < length; at = text.indexOf('\n', at + 1)) breaks++;
      const goesOn = (isOpen || !isLast) && text[length - 1] !== '\n';
      const shape = { length, breaks, isOpen: goesOn };
      chunks.push({
        ...shape,
        state: chunks.length === 0 ? state : 'guessed',
        rowCount: this.#guess(shape),
        lines: undefined,
      });
      from += length;
    } while (from < end);
    return chunks;
  }

  #guess({ length, breaks }: Pick<Chunk, 'length' | 'breaks'>): number {
    const { system, font, width } = this.#style;
    const perRow = Math.max(1, width / (system.width('the quick brown fox ', font) / 20));
    return Math.max(1, breaks, Math.round(length / perRow + breaks / 2));
  }

  #recount(): void {
    this.#rowCount = this.#chunks.reduce((sum, { rowCount }) => sum + rowCount, 0);
  }
}
