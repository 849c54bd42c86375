import type { Direction } from './direction.ts';

/** The language of a window's text, and the direction of its layout. */
export interface Locale {
  /** A BCP 47 tag. Absent if the program has not said. */
  readonly language: string | undefined;
  readonly direction: Direction;
}

/** The right-to-left scripts that are in use today. Node 20 and Chromium name `Intl.Locale`'s own answer differently. */
const RIGHT_TO_LEFT_SCRIPTS = /^(?:Adlm|Arab|Aran|Hebr|Mand|Mend|Nkoo|Rohg|Samr|Syrc|Thaa|Yezi)$/;

/** A view is built many times for each change of language, and parsing a tag is slow. */
let last: Locale = { language: undefined, direction: 'ltr' };

/** Checks what a program has said. The direction defaults to that of the language's script. */
export function localeOf(language: string | undefined, direction: Direction | undefined): Locale {
  if (language !== last.language) last = { language, direction: directionOfLanguage(language) };
  return direction === undefined ? last : { language, direction: checkedDirection(direction) };
}

export function checkedDirection(direction: string): Direction {
  if (direction === 'ltr' || direction === 'rtl') return direction;
  throw new Error(`A direction is "ltr" or "rtl", not ${JSON.stringify(direction)}.`);
}

function directionOfLanguage(language: string | undefined): Direction {
  if (language === undefined) return 'ltr';
  try {
    return RIGHT_TO_LEFT_SCRIPTS.test(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
  } catch (cause) {
    throw new Error(`${JSON.stringify(language)} is not a language tag, such as "ar" or "zh-Hant".`, { cause });
  }
}
