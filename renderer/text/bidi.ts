import bidiFactory from 'bidi-js';
import { type Direction, hasRightToLeft } from './direction.ts';

let bidi: ReturnType<typeof bidiFactory> | undefined;

const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;
/** Two characters of the basic plane for each bidi class that occurs beyond it. The rest are neutral. */
const STAND_INS: Readonly<Record<string, string>> = {
  L: 'aa',
  R: 'אא',
  AL: 'اا',
  EN: '11',
  AN: '١١',
  NSM: '\u0301\u0301',
  BN: '\u200d\u200d',
};

/** Each UTF-16 unit's embedding level in a paragraph, which is odd for right to left. Nothing, if all are 0. */
export function embeddingLevels(text: string, direction: Direction): Uint8Array | undefined {
  if (direction === 'ltr' && !hasRightToLeft(text)) return undefined;
  const library = (bidi ??= bidiFactory());
  // The library reads UTF-16 units, and would take each half of an emoji for a left-to-right letter.
  const basic = text.replaceAll(ASTRAL, (character) =>
    /\p{Extended_Pictographic}/u.test(character) ? '!!' : (STAND_INS[library.getBidiCharTypeName(character)] ?? '!!'),
  );
  return library.getEmbeddingLevels(basic, direction).levels;
}

/** Puts the runs of a line, given in reading order, in their order from left to right. */
export function visualOrder<Run extends { readonly level: number }>(runs: readonly Run[]): Run[] {
  const ordered = [...runs];
  for (let level = runs.reduce((highest, run) => Math.max(highest, run.level), 0); level > 0; level--) {
    for (let start = 0; start < ordered.length; start++) {
      let end = start;
      while ((ordered[end]?.level ?? 0) >= level) end++;
      ordered.splice(start, end - start, ...ordered.slice(start, end).reverse());
      start = end;
    }
  }
  return ordered;
}
