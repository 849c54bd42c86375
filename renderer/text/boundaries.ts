let graphemeSegmenter: Intl.Segmenter | undefined;
let wordSegmenter: Intl.Segmenter | undefined;

function graphemes(text: string): Intl.Segments {
  return (graphemeSegmenter ??= new Intl.Segmenter()).segment(text);
}

function words(text: string): Intl.Segments {
  return (wordSegmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })).segment(text);
}

/** The start of the grapheme that holds `offset`. */
export function graphemeStart(text: string, offset: number): number {
  return graphemes(text).containing(Math.max(0, offset))?.index ?? text.length;
}

/** The end of the grapheme that holds `offset`. */
export function graphemeEnd(text: string, offset: number): number {
  const grapheme = graphemes(text).containing(offset);
  return grapheme ? grapheme.index + grapheme.segment.length : text.length;
}

/** The word, or the run between words, that holds `offset`. */
export function wordAt(text: string, offset: number): { from: number; to: number; isWord: boolean } {
  const word = words(text).containing(Math.min(offset, text.length - 1));
  if (!word) return { from: 0, to: 0, isWord: false };
  return { from: word.index, to: word.index + word.segment.length, isWord: word.isWordLike === true };
}

/** The far edge of the next word in a direction. */
export function wordBoundary(text: string, offset: number, direction: -1 | 1): number {
  let at = offset;
  while (direction < 0 ? at > 0 : at < text.length) {
    const word = wordAt(text, direction < 0 ? at - 1 : at);
    at = direction < 0 ? word.from : word.to;
    if (word.isWord) break;
  }
  return at;
}
