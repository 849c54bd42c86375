import type { TextRange } from '../../shared/input.ts';

const NOT_ASCII = /[^\0-\x7f]/gu;
/** Accents, Hebrew and Arabic vowel points, and what is invisible. An Indic vowel sign is a letter, and stays. */
const IGNORED =
  /[\u0300-\u036f]|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]|[\u064b-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu;
/** A match that ends before one of these would split a grapheme. */
const CONTINUES = /[\p{M}\p{Emoji_Modifier}\u1160-\u11ff]/uy;
/** Characters that a browser treats as others, though Unicode does not decompose them. */
const ALIKE: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
};
const KATAKANA_TO_HIRAGANA = -0x60;

const folded = new Map<string, string>();

function foldCharacter(character: string): string {
  let result = folded.get(character);
  if (result !== undefined) return result;
  // A spacing accent such as ´ decomposes into a space and a mark, and must not be found as a space.
  const plain = /\p{Sk}/u.test(character) ? character : character.normalize('NFKD');
  result = plain
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .replace(NOT_ASCII, (each) => ALIKE[each] ?? each);
  folded.set(character, result);
  return result;
}

function fold(text: string): string {
  return text.replace(NOT_ASCII, foldCharacter).toLowerCase();
}

/** Plain text to look for, whatever its case and accents. It works in a worker too. */
export class FindQuery {
  readonly #needle: string;

  constructor(readonly text: string) {
    this.#needle = fold(text);
  }

  /** Where it occurs in a text, in order and without overlaps. */
  rangesIn(text: string): TextRange[] {
    const needle = this.#needle;
    const haystack = fold(text);
    const ranges: TextRange[] = [];
    let found = needle === '' ? -1 : haystack.indexOf(needle);
    if (found < 0) return ranges;
    // An offset in the text, and the offset in the haystack that it folds to.
    let [offset, position] = [0, 0];
    /** Goes past all that folds to before `target`, and past any accents that follow. */
    const advance = (from: number, at: number, target: number): [number, number] => {
      while (from < text.length) {
        const code = text.codePointAt(from) ?? 0;
        const length = code < 0x80 ? 1 : foldCharacter(String.fromCodePoint(code)).length;
        if (at >= target && length > 0) break;
        at += length;
        from += code > 0xffff ? 2 : 1;
      }
      return [from, at];
    };
    while (found >= 0) {
      [offset, position] = advance(offset, position, found);
      const end = found + needle.length;
      const [to, reached] = advance(offset, position, end);
      CONTINUES.lastIndex = to;
      const isWhole = position === found && reached === end && !CONTINUES.test(text);
      if (isWhole) ranges.push({ from: offset, to });
      found = haystack.indexOf(needle, isWhole ? end : found + 1);
    }
    return ranges;
  }
}
