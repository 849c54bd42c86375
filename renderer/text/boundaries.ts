import type { TextRange } from '../../shared/input.ts';

const SLICE = 512;

let graphemeSegmenter: Intl.Segmenter | undefined;
let wordSegmenter: Intl.Segmenter | undefined;

function graphemes(text: string): Intl.Segments {
  return (graphemeSegmenter ??= new Intl.Segmenter()).segment(text);
}

function words(text: string): Intl.Segments {
  return (wordSegmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })).segment(text);
}

/** Each segment costs as much as the text that the segmenter was given, so a long text goes to it in slices. */
function* inSlices(text: string, segment: typeof words): Generator<Pick<Intl.SegmentData, 'index' | 'isWordLike'>> {
  for (let from = 0, size = SLICE; from < text.length;) {
    const found = [...segment(text.slice(from, from + size))];
    // What follows the slice can change its last two, which are found again.
    const [again] = from + size < text.length ? found.splice(-2) : [];
    for (const { index, isWordLike } of found) yield { index: from + index, isWordLike };
    if (!again) return;
    [from, size] = [from + again.index, again.index > 0 ? SLICE : 2 * size];
  }
}

/** Where each word starts. */
export function wordStarts(text: string): number[] {
  return [...inSlices(text, words)].filter(({ isWordLike }) => isWordLike).map(({ index }) => index);
}

/** Two printable Latin characters never join. Most text is such, and making a segmenter's state is slow. */
function isPlainBoundary(text: string, offset: number): boolean {
  const isPlain = (index: number): boolean =>
    index < 0 || index >= text.length || (text.charCodeAt(index) < 0x300 && text[index] !== '\r');
  return isPlain(offset - 1) && isPlain(offset);
}

/** The start of the grapheme that holds `offset`. */
export function graphemeStart(text: string, offset: number): number {
  if (offset <= 0) return 0;
  if (offset >= text.length) return text.length;
  return isPlainBoundary(text, offset) ? offset : (graphemes(text).containing(offset)?.index ?? text.length);
}

/** As `graphemeStart`, but it looks only a little way back, because asking the segmenter costs as much as its text is long. */
export function nearGraphemeStart(text: string, offset: number): number {
  const start = Math.max(0, offset - 64);
  return start + graphemeStart(text.slice(start, offset + 2), offset - start);
}

/** The end of the grapheme that holds `offset`. */
export function graphemeEnd(text: string, offset: number): number {
  if (offset >= text.length) return text.length;
  if (isPlainBoundary(text, offset + 1)) return offset + 1;
  const grapheme = graphemes(text).containing(offset);
  return grapheme ? grapheme.index + grapheme.segment.length : text.length;
}

/** Where each grapheme starts, and then the end of the text. */
export function graphemeBoundaries(text: string): number[] {
  if (!/[\u0300-\uffff\r]/.test(text)) return Array.from({ length: text.length + 1 }, (_, index) => index);
  return [...Array.from(inSlices(text, graphemes), ({ index }) => index), text.length];
}

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3|\p{Variation_Selector}$/u;

/** Where Backspace deletes back to. It takes an emoji whole, but one accent or vowel sign at a time, as they were typed. */
export function erasedStart(text: string, offset: number): number {
  const start = graphemeStart(text, offset - 1);
  const grapheme = text.slice(start, offset);
  return EMOJI.test(grapheme) ? start : offset - (/.$/su.exec(grapheme)?.[0].length ?? 0);
}

/** The word, or the run between words, that holds `offset`. */
export function wordAt(text: string, offset: number): TextRange & { readonly isWord: boolean } {
  const word = words(text).containing(Math.min(offset, text.length - 1));
  if (!word) return { from: 0, to: 0, isWord: false };
  return { from: word.index, to: word.index + word.segment.length, isWord: word.isWordLike === true };
}

/** Punctuation and most emoji, of which a run is one stop. */
const JOINING = /^[\p{P}\u{10000}-\u{10ffff}]/u;

/**
 * The far edge of the next word in a direction, or the next line break. With
 * `skipsSpaces`, going forward ends at the start of the word after.
 */
export function wordBoundary(text: string, offset: number, direction: -1 | 1, skipsSpaces = false): number {
  let at = offset;
  const ahead = (): string => text.charAt(direction < 0 ? at - 1 : at);
  const passSpaces = (): void => {
    while (/[^\S\n]/.test(ahead())) at += direction;
  };
  const next = (): { readonly end: number; readonly isWord: boolean; readonly joins: boolean } => {
    const { from, to, isWord } = wordAt(text, direction < 0 ? at - 1 : at);
    return { end: direction < 0 ? from : to, isWord, joins: !isWord && JOINING.test(text.slice(from, to)) };
  };
  passSpaces();
  if (ahead() === '' || (at !== offset && direction > 0 && (skipsSpaces || ahead() === '\n'))) return at;
  const first = next();
  at = first.end;
  if (direction < 0 ? first.joins : !first.isWord) while (ahead() !== '' && next().joins) at = next().end;
  if (skipsSpaces && direction > 0) passSpaces();
  return at;
}
